/**
 * Measures the tables of docs/results.md, but for Jalal et al.'s Tables 2 and 4, which are measure-companies.ts's.
 * It needs a build and the data that the page names, under `NUGGETS_DATA`.
 */
import { dirname, join } from 'node:path';
import { corpusPath } from '../bench/measure.js';
import * as nuggets from '../dist/index.js';
import { isDrafting } from './phrases/drafting-check.js';
import { recordFigures } from './phrases/measured.js';

const newsgroups = corpusPath('20newsgroups', 'phrases');
const background = await nuggets.readBackground(newsgroups);
const gold = await nuggets.readGoldList(join(dirname(newsgroups), 'ipc-catchwords.txt'));
const patents = await nuggets.readPatents(corpusPath('uspto-random'));
const statistics = await nuggets.collectPhraseStatistics(patents);

async function paperVariant(variant: string, options: object): Promise<object[]> {
  const table = await nuggets.evaluatePhrases(patents, { gold, method: ['paper', 'kea'], top: 10, ...options });
  return table
    .objects()
    .slice(0, 1)
    .map((row) => ({ variant, ...row }));
}

async function keyphrases(set: string): Promise<object[]> {
  const labelled = await nuggets.readPatents(corpusPath(set, 'phrases'));
  // The default method was trained on these sets, so its figures come from cross-validation in train-phrases.ts.
  const untrained = ['paper', 'legal', 'klip', 'bm25', 'random', 'shortest first'] as const;
  const tables = [[...untrained], 'kea' as const].map((method) =>
    nuggets.evaluateKeyphrases(labelled, { method, top: 10, background }),
  );
  return (await Promise.all(tables)).flatMap((table) => table.objects().map((row) => ({ set, ...row })));
}

async function drafting(method: nuggets.PhraseMethod): Promise<object> {
  const table = await nuggets.extractPhrases(patents, { method, ...(method !== 'default' && { background }) });
  const lemmas = table.array('lemma') as string[];
  return { method, phrases: lemmas.length, share: lemmas.filter(isDrafting).length / lemmas.length };
}

const figures = {
  about:
    'Measured on uspto-random (10,000 US abstracts), with 20 Newsgroups as the background and the IPC Catchword Index of 2017 as the gold list, and on inspec-dev and tfh-dev.',
  corpus: (await nuggets.describePhraseCorpus(statistics, { background })).objects(),
  paperVariants: [
    ...(await paperVariant('WOS', { candidates: 'WOS', background })),
    ...(await paperVariant('built-in background', {})),
  ],
  keyphrases: [...(await keyphrases('inspec-dev')), ...(await keyphrases('tfh-dev'))],
  drafting: [await drafting('default'), await drafting('paper'), await drafting('bm25')],
};
for (const rows of Object.values(figures)) console.table(rows);
await recordFigures(figures);
