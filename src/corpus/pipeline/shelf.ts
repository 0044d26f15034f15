import { groupBy } from '../../tables/group.js';
import type { PatentRecord } from '../format.js';
import { textLength } from './record.js';
import { Spill } from './spill.js';

const PATENTS_PER_BIN = 2048;
const RECORD_BYTES = 200;

export type Shelved = Partial<PatentRecord> & { sequence?: number; source?: number };

/** Values put aside for patents, by each patent's number in reading order. Fetching in that order is quick. */
export class Shelf {
  size = 0;
  private readonly spill = new Spill<[number, Shelved]>();
  private openBin = -1;
  private open = new Map<number, [number, Shelved][]>();

  add(patent: number, values: Shelved): void {
    this.size++;
    const bytes = RECORD_BYTES + 2 * textLength(values as PatentRecord);
    this.spill.add(Math.floor(patent / PATENTS_PER_BIN), [patent, values], bytes);
  }

  get(patent: number): Shelved[] {
    const bin = Math.floor(patent / PATENTS_PER_BIN);
    if (bin !== this.openBin) [this.openBin, this.open] = [bin, groupBy(this.spill.items(bin), ([number]) => number)];
    return this.open.get(patent)?.map(([, values]) => values) ?? [];
  }
}
