/** A mean that is built up one value at a time. */
export class Mean {
  count = 0;
  private sum = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
  }

  /** Null if there are no values. */
  get value(): number | null {
    return this.count > 0 ? this.sum / this.count : null;
  }
}
