import { groupBy } from '../../tables/group.js';
import type { PatentRecord } from '../format.js';
import { Spill } from './spill.js';

const PATENTS_PER_BIN = 2048;
const ITEM_BYTES = 40;

export type Shelved = Partial<PatentRecord> & { sequence?: number; source?: number };

/** Values put aside for patents, by each patent's number in reading order. Fetching in that order is quick. */
export class Shelf {
  size = 0;
  private readonly spill = new Spill<string | [number, Shelved]>();
  private openBin = -1;
  private open = new Map<number, [number, Shelved][]>();

  add(patent: number, values: Shelved): void {
    this.size++;
    // One string costs far less to hold than objects do. The user's own columns may have values that JSON lacks.
    const text = JSON.stringify([patent, values]);
    const item = values.extra ? structuredClone<[number, Shelved]>([patent, values]) : text;
    this.spill.add(Math.floor(patent / PATENTS_PER_BIN), item, ITEM_BYTES * (values.extra ? 20 : 1) + text.length);
  }

  get(patent: number): Shelved[] {
    const bin = Math.floor(patent / PATENTS_PER_BIN);
    if (bin !== this.openBin) {
      const items = this.spill.items(bin).map((item) => (typeof item === 'string' ? JSON.parse(item) : item));
      [this.openBin, this.open] = [bin, groupBy<[number, Shelved], number>(items, ([number]) => number)];
    }
    return this.open.get(patent)?.map(([, values]) => values) ?? [];
  }
}
