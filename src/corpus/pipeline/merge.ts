import { type Event } from '../events.js';
import type { PatentRecord } from '../format.js';
import type { Input } from '../input.js';
import { aspectsFor, checksumOf } from './compared-aspects.js';
import { KeyIndex } from './key-index.js';
import type { Group, Pass } from './pass.js';
import { completed } from './record.js';
import { PendingValues, type Pending } from './pending-values.js';

const keyOf = ({ id, kind }: PatentRecord): string => (kind ? `${id}\0${kind}` : id);

interface Conflict {
  input: Input;
  position: number;
  cause: string;
}

/**
 * Gives each key once. A first reading keeps only the keys, so it costs little. If any of them repeats, the inputs
 * are read again to compare those records, and what later ones add is put aside for the readings that follow.
 */
export class Merger {
  /** How many records were merged into an earlier one. */
  merged = 0;
  private comparison: { additions: PendingValues; conflicts: Conflict[] } | undefined;
  private isSettled = false;

  constructor(
    private readonly inputs: Input[],
    private readonly event: Event,
  ) {}

  /** Whether the last reading gave records before it knew of values that later ones add to them. */
  get wasIncomplete(): boolean {
    return !this.isSettled && Boolean(this.comparison?.additions.size);
  }

  async *distinct(pass: Pass): AsyncGenerator<Group> {
    const additions = this.comparison?.additions;
    const keys = new KeyIndex();
    const repeatedKeys = new KeyIndex();
    let repeats = 0;
    for await (const { input, records } of pass.read(this.inputs)) {
      const firsts: PatentRecord[] = [];
      for (const record of records) {
        const known = keys.size;
        if (keys.add(keyOf(record)) === known) {
          firsts.push(additions?.size ? additions.get(known).reduce<PatentRecord>(completed, record) : record);
        } else {
          repeats++;
          repeatedKeys.add(keyOf(record));
        }
      }
      yield { input, records: firsts };
    }
    this.isSettled = additions !== undefined;
    if (repeats > 0) this.comparison ??= await this.compare(keys, repeatedKeys, pass.again());
    const conflicts = this.comparison?.conflicts ?? [];
    for (const { input, position, cause } of conflicts) pass.reject(input, position, cause);
    this.merged = repeats - conflicts.length;
  }

  private async compare(keys: KeyIndex, repeatedKeys: KeyIndex, pass: Pass): Promise<Merger['comparison']> {
    const aspects = aspectsFor(this.event);
    const allChecksums = new Uint32Array(repeatedKeys.size * aspects.length);
    const firstInputs = new Int32Array(repeatedKeys.size).fill(-1);
    const firstPositions = new Float64Array(repeatedKeys.size);
    const additions = new PendingValues();
    const conflicts: Conflict[] = [];
    for await (const { input, records } of pass.read(this.inputs)) {
      for (const record of records) {
        const slot = repeatedKeys.find(keyOf(record));
        if (slot < 0) continue;
        const known = allChecksums.subarray(slot * aspects.length, (slot + 1) * aspects.length);
        const checksums = aspects.map((aspect) => checksumOf(aspect.valueOf(record)));
        if (firstInputs[slot] < 0) {
          [firstInputs[slot], firstPositions[slot]] = [this.inputs.indexOf(input), record.position];
          known.set(checksums);
          continue;
        }
        const differs = (at: number): boolean => checksums[at] !== 0 && checksums[at] !== known[at];
        const clash = aspects.find(({ differing }, at) => differing === 'conflict' && known[at] !== 0 && differs(at));
        if (clash) {
          const first = this.inputs[firstInputs[slot]];
          const where = `${first === input ? '' : `${first.name}, `}${first.unit} ${firstPositions[slot]}`;
          const label = [record.id, record.kind].filter(Boolean).join(' ');
          const cause = `two different records have the id "${label}": this one and that of ${where} differ in ${clash.name}`;
          pass.reject(input, record.position, cause);
          conflicts.push({ input, position: record.position, cause });
          continue;
        }
        const added = aspects.filter(({ differing }, at) => differs(at) && (known[at] === 0 || differing === 'adds'));
        const values = added.flatMap(({ fields }) => fields.map((field) => [field, record[field]]));
        if (values.length > 0) additions.add(keys.find(keyOf(record)), Object.fromEntries(values) as Pending);
        checksums.forEach((checksum, at) => (known[at] ||= checksum));
      }
    }
    return { additions, conflicts };
  }
}
