import { loadTensors } from '../compute/tensors.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { InputError } from '../run/errors.js';
import { startRun } from '../run/run.js';
import type { Candidates } from './candidates.js';
import { loadPhraseStatistics } from './collection.js';
import { gatherEvidence } from './evidence.js';
import { HeldBatches } from './held-batches.js';
import { defaultMethod, describeCandidates, METHODS, settleCandidates, settleMethods, settleTop } from './options.js';
import type { PhraseMethod, PhraseOptions } from './options.js';
import { readBackground } from './read-background.js';
import { Roll } from './roll.js';
import type { PhraseRows } from './rows.js';
import { SCORERS } from './scorers.js';
import { selectRows } from './select.js';
import { PhraseStatistics } from './statistics.js';
import { tagPatents, type PhrasePatent } from './tag-patents.js';

/** The phrases of some patents that follow one another in the input, by one method. */
export interface PhraseBatch extends PhraseRows {
  /** The position of `patents[0]` in the input, from 0. */
  first: number;
  /** All of them, also those without a phrase. */
  patents: PhrasePatent[];
  method: PhraseMethod;
  /** How the phrases were made, as in a result's `about`. */
  settings: Record<string, unknown>;
}

async function givenStatistics({ statistics }: PhraseOptions): Promise<PhraseStatistics | undefined> {
  const given = typeof statistics === 'string' ? await loadPhraseStatistics(statistics) : statistics;
  if (given == null || given.totals?.occurrences > 0) return given ?? undefined;
  throw new InputError('The phrase statistics are empty. Make them with collectPhraseStatistics from English patents.');
}

/**
 * The rows of `extractPhrases` in parts, in the order of the input, for collections too large for a table. The default
 * method runs in constant memory, as the others do when `statistics` are given.
 */
export async function* streamPhrases(patents: Patents, options: PhraseOptions = {}): AsyncGenerator<PhraseBatch> {
  const run = startRun(options);
  const source = toSource(patents);
  const methods = settleMethods(options.method ?? defaultMethod(options), METHODS);
  const top = settleTop(options.top);
  const reading = settleCandidates(options);
  const background = await readBackground(options.background, run);
  const given = await givenStatistics(options);
  const gather = methods.some((method) => method !== 'default');
  if (gather) given?.checkSettings(reading, source.name);

  const statistics = given ?? new PhraseStatistics(source.name, reading);
  const choose = methods.includes('default') ? { background: background.data, top } : null;
  const tagged = tagPatents(source, { ...reading, gather, choose }, run);
  const settings: PhraseBatch['settings'] = {
    data: source.name,
    method: Array.isArray(options.method) ? methods : methods[0],
    top,
    ...describeCandidates(reading),
    background: background.name,
    ...(gather && { statistics: statistics.name }),
  };
  const empty = new Roll();
  const held = gather && !given ? await HeldBatches.count(tagged, statistics) : null;
  for await (const batch of held?.replay('Ranking phrases', run) ?? tagged) {
    const candidates = batch.candidates as Candidates;
    const evidence = gather ? gatherEvidence(candidates, statistics, background) : null;
    if (evidence?.documents === 1) {
      run.onNotice('One patent has no collection to be compared with, so rarity plays no part. Pass saved statistics.');
    }
    for (const method of methods) {
      const scores = evidence && method !== 'default' ? await SCORERS[method](evidence) : null;
      const rows = scores ? selectRows(candidates, scores, top) : (batch.chosen as PhraseRows);
      if (scores && method !== 'kea') settings.backend = (await loadTensors()).getBackend();
      if (method === methods[0]) {
        batch.patents.forEach(({ id }, at) => rows.starts[at] === rows.starts[at + 1] && empty.add(id));
      }
      yield { ...rows, first: batch.first, patents: batch.patents, method, settings };
    }
  }
  empty.report(run, 'No phrase was found in');
}
