/**
 * Cross-validates and trains the default phrase method, and trains the KEA model that extraction uses. It needs a build
 * and the two labelled sets that docs/results.md names, under `NUGGETS_DATA`. Build again afterwards.
 */
import { corpusPath } from '../bench/measure.js';
import { createRandom, shuffle } from '../dist/compute/random.js';
import { toSource } from '../dist/corpus/source.js';
import { matchKeys, stemsOf } from '../dist/evaluation/phrase-keys.js';
import { startTrial, type Marker } from '../dist/evaluation/phrase-trial.js';
import { readBackground, readPatents } from '../dist/index.js';
import { chooseTechnology } from '../dist/phrases/default/choose.js';
import { findContenders } from '../dist/phrases/default/contenders.js';
import { describeContender, FEATURES } from '../dist/phrases/default/features.js';
import { TraitTable } from '../dist/phrases/default/traits.js';
import { RowCollector } from '../dist/phrases/rows.js';
import { startRun } from '../dist/run/run.js';
import { spellingOf, tagDocument, type TaggedDocument } from '../dist/text/tagging/tag-document.js';
import { openWordCache } from '../dist/text/tagging/word-cache.js';
import { fitLogistic, type Example } from './phrases/logistic.js';
import { recordFigures, writeFormatted } from './phrases/measured.js';

/** TFH marks every mention of a part, where Inspec's indexers chose the main phrases, so it counts for less. */
const SET_WEIGHTS = { 'inspec-dev': 1, 'tfh-dev': 0.3 };
const FOLDS = 5;
const K = 10;

interface Labelled {
  set: string;
  title: string | null;
  abstract: string;
  keys: Set<string>;
  document: TaggedDocument;
  examples: Example[];
}

const table = new TraitTable(openWordCache(), await readBackground());

async function readSet([set, weight]: [string, number]): Promise<Labelled[]> {
  const rows = (await readPatents(corpusPath(set, 'phrases'))).objects();
  return (rows as (Labelled & { keyphrases: string[] })[]).map(({ title, abstract, keyphrases }) => {
    const keys = new Set(keyphrases.map(stemsOf));
    const document = tagDocument([title ?? '', abstract], table.cache);
    const reading = { tokens: document.tokens, traits: table.read(document) };
    const examples = findContenders(document, reading.traits).map((contender) => ({
      features: describeContender(new Float32Array(FEATURES.length), contender, reading),
      isKey: keys.has(stemsOf(spellingOf(document, contender))),
      weight,
    }));
    return { set, title, abstract, keys, document, examples };
  });
}

const train = (documents: Labelled[]): Float64Array => fitLogistic(documents.flatMap(({ examples }) => examples));
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `f1OverK` counts a phrase that a short text could not supply as a wrong one. */
function judge({ document, keys }: Labelled, weights: Float64Array): { f1: number; f1OverK: number } {
  const rows = new RowCollector();
  chooseTechnology(document, rows, { table, weights, top: K });
  const { f1, recall } = matchKeys(rows.toRows().phrase, keys);
  return { f1, f1OverK: (2 * recall * keys.size) / (K + keys.size) };
}

const all = shuffle((await Promise.all(Object.entries(SET_WEIGHTS).map(readSet))).flat(), createRandom(1));
const byFold = Array.from({ length: FOLDS }, (_, fold) => train(all.filter((_, at) => at % FOLDS !== fold)));
const crossValidation = Object.keys(SET_WEIGHTS).map((set) => {
  const judged = all.flatMap((labelled, at) => (labelled.set === set ? judge(labelled, byFold[at % FOLDS]) : []));
  const f1 = mean(judged.map((each) => each.f1));
  const fromOtherSet = train(all.filter((labelled) => labelled.set !== set));
  return {
    set,
    documents: judged.length,
    f1,
    standardError: Math.sqrt(mean(judged.map((each) => (each.f1 - f1) ** 2)) / judged.length),
    f1OverK: mean(judged.map((each) => each.f1OverK)),
    f1TrainedOnOtherSet: mean(
      all.flatMap((labelled) => (labelled.set === set ? judge(labelled, fromOtherSet).f1 : [])),
    ),
  };
});
console.table(crossValidation);
await recordFigures({ crossValidation });

const isKey: Marker = ({ id }, { phrase }, row) => all[Number(id)].keys.has(stemsOf(phrase[row]));
const source = toSource(all.map(({ title, abstract }, id) => ({ id, title, abstract })));
const { kea } = await startTrial(source, { methods: ['kea'], isKey }, startRun());
const weights = train(all);
await writeFormatted(
  'src/phrases/trained.ts',
  `/**
   * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
   * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
   */
  import type { Feature } from './default/features.js';
  import type { KeaModel } from './kea.js';

  /** The default method's log-odds for one unit of each feature. */
  export const WEIGHTS: Record<Feature, number> = {
  ${FEATURES.map((feature, at) => `${feature}: ${+weights[at].toFixed(3)}`).join(',')}};

  export const KEA_MODEL: KeaModel = ${JSON.stringify(kea)};`,
);
