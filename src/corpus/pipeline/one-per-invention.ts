import { withRoom } from '../../compute/with-room.js';
import { collect, mapTask } from '../../compute/tasks.js';
import { findInventions, joinClues, readCluesTask } from '../../inventions/find-inventions.js';
import { isApplication, recordCluesOf, type RecordClues, type RecordFacts } from '../../inventions/record-clues.js';
import type { Run } from '../../run/run.js';
import { dateOf, yearOf } from '../events.js';
import type { PatentRecord } from '../format.js';
import { TEXT_FIELDS } from '../patent.js';
import { checksumOf } from './compared-aspects.js';
import { factsOf, textLength } from './record.js';

const BATCH_CHARACTERS = 2e6;
const BATCH_RECORDS = 5000;
/** Ties are settled by this many bits of the id's checksum, so that the order of the rows does not decide. */
const TIE_BITS = 24;

/** Lower is preferred: a record with text, then a grant, then the earliest. */
function preferenceOf(record: PatentRecord, facts: RecordFacts): number {
  const date = dateOf(record, 'grant')?.replaceAll('-', '') ?? `${yearOf(record, 'grant') ?? 9999}9999`;
  const rank = (textLength(record) > 0 ? 0 : 2e8) + (isApplication(facts) ? 1e8 : 0) + Number(date);
  return rank * 2 ** TIE_BITS + (checksumOf(`${record.id} ${record.kind ?? ''}`) >>> (32 - TIE_BITS));
}

/** For each record in its turn, 1 if it is the one to keep of its invention. */
export async function chooseRecords(groups: AsyncIterable<PatentRecord[]>, run: Run): Promise<Uint8Array> {
  let preferences = new Float64Array(1024);
  let count = 0;
  async function* batches(): AsyncGenerator<{ records: RecordClues; texts: string[] }> {
    let [facts, texts, size] = [[] as RecordFacts[], [] as string[], 0];
    for await (const records of groups) {
      for (const record of records) {
        facts.push(factsOf(record));
        for (const field of TEXT_FIELDS) texts.push(record[field] ?? '');
        preferences = withRoom(preferences, count + 1);
        preferences[count++] = preferenceOf(record, facts[facts.length - 1]);
        if ((size += textLength(record)) < BATCH_CHARACTERS && facts.length < BATCH_RECORDS) continue;
        yield { records: recordCluesOf(facts), texts };
        [facts, texts, size] = [[], [], 0];
      }
    }
    if (facts.length > 0) yield { records: recordCluesOf(facts), texts };
  }

  const clues = await collect(mapTask(readCluesTask, batches(), run));
  const isChosen = new Uint8Array(count);
  if (count === 0) return isChosen;
  const firsts = findInventions(joinClues(clues));
  const best = firsts.slice();
  firsts.forEach((first, record) => {
    if (preferences[record] < preferences[best[first]]) best[first] = record;
  });
  for (const first of firsts) isChosen[best[first]] = 1;
  return isChosen;
}
