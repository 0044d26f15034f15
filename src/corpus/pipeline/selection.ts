import { withRoom } from '../../compute/with-room.js';
import type { Run } from '../../run/run.js';
import type { PatentRecord } from '../format.js';
import type { SelectionOptions } from '../options.js';
import { KeyIndex } from './key-index.js';

/** Gives the reason to leave a patent out, or false. Patents are numbered as they pass the filters. */
export type Selection = (number: number) => string | false;

/** Makes the choices that depend on all the patents that pass the filters. */
export async function select(
  groups: AsyncIterable<PatentRecord[]>,
  { onePerInvention, minDomainSize = 1 }: SelectionOptions,
  run: Run,
): Promise<Selection> {
  const domainNumbers = new KeyIndex();
  let domains = new Uint32Array(1024);
  let size = 0;
  function noteDomains(records: PatentRecord[]): PatentRecord[] {
    domains = withRoom(domains, size + records.length);
    for (const record of records) domains[size++] = domainNumbers.add(record.domain ?? '');
    return records;
  }
  async function* noted(): AsyncGenerator<PatentRecord[]> {
    for await (const records of groups) yield noteDomains(records);
  }

  let chosen: Uint8Array | undefined;
  if (onePerInvention) chosen = await (await import('./one-per-invention.js')).chooseRecords(noted(), run);
  else for await (const records of groups) noteDomains(records);
  const domainSizes = new Uint32Array(domainNumbers.size);
  for (let number = 0; number < size; number++) domainSizes[domains[number]] += chosen?.[number] ?? 1;
  return (number) => {
    if (chosen?.[number] === 0) return 'another record of the same invention';
    return domainSizes[domains[number]] < minDomainSize && `in a domain of fewer than ${minDomainSize}`;
  };
}
