import { withRoom } from '../compute/with-room.js';

/** For each numbered thing, how often it occurs and in how many documents: the paper's CF and DF. */
export class Tally {
  private values = new Float64Array(1024);

  add(number: number, count: number, documents: number): void {
    this.values = withRoom(this.values, 2 * number + 2);
    this.values[2 * number] += count;
    this.values[2 * number + 1] += documents;
  }

  /** 0 for a number that was never added, such as −1. */
  countOf(number: number): number {
    return this.values[2 * number] ?? 0;
  }

  documentsWith(number: number): number {
    return this.values[2 * number + 1] ?? 0;
  }

  /** The first `size` things as two columns. */
  toColumns(size: number): { counts: Float64Array; documentCounts: Float64Array } {
    const counts = new Float64Array(size);
    const documentCounts = new Float64Array(size);
    for (let number = 0; number < size; number++) {
      counts[number] = this.countOf(number);
      documentCounts[number] = this.documentsWith(number);
    }
    return { counts, documentCounts };
  }
}
