import { from } from '../tables/table.js';
import { createRandom } from '../compute/random.js';
import type { Patent, Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { dataNameOf } from '../figures/figure.js';
import { plotHighlights } from '../figures/plot-highlights.js';
import { checkOptions, startCall } from '../options/check-options.js';
import { checkedLater } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { omit } from '../options/subsets.js';
import {
  countCandidates,
  describePhraseCorpus,
  extractPhrases,
  type PhraseOptions,
  type PhraseStatistics,
} from '../phrases/index.js';
import { PHRASE_OPTIONS } from '../phrases/options.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf, type Result } from '../tables/result.js';
import { rowsWith, type Row } from '../tables/table-like.js';
import { figureExhibit, tableExhibit, type Exhibit } from './exhibit.js';
import { readJalal } from './jalal-published.js';

const LENGTHS = ['unigrams', 'bigrams', 'trigrams', 'quadrigrams'];

/** Jalal et al.'s Table 1: the size of the patents and of the background. `statistics` are from `collectPhraseStatistics`. */
export async function jalalTable1(statistics: PhraseStatistics, options: PhraseOptions = {}): Promise<Exhibit> {
  const described = await describePhraseCorpus(statistics, options);
  const [patents, background] = described.objects() as Row[];
  const published = readJalal().table1;
  const line = (statistic: string, measured: unknown, published: unknown = null): object => ({
    statistic,
    measured,
    published,
  });
  const hasAbstracts = String(settingsOf(described).fields) === 'abstract';
  const lines = [
    line('First year', patents.firstYear, published.firstYear),
    line('Last year', patents.lastYear, published.lastYear),
    line('Patents', patents.documents, published.patents),
    line(hasAbstracts ? 'Patents with an abstract' : 'Patents with text', patents.withText, published.withAbstract),
    line('Background documents', background.documents, published.backgroundDocuments),
    line('Background words', background.words),
  ];
  const caption = `The patents, and as background ${background.name}. Jalal et al. used all US grants and 20 Newsgroups.`;
  return tableExhibit(1, caption, from(lines), described);
}

/** Jalal et al.'s Table 2: the distinct candidate phrases of each length. */
export async function jalalTable2(statistics: PhraseStatistics): Promise<Exhibit> {
  const counted = await countCandidates(statistics);
  const [ours, theirs] = [counted.array('phrases') as number[], readJalal().table2].map((counts) => {
    const total = counts.reduce((sum, count) => sum + count);
    return [...counts, total].map((count) => ({ count, share: total > 0 ? count / total : null }));
  });
  const lines = [...LENGTHS, 'total'].map((length, at) => ({
    ...{ length, phrases: ours[at].count, share: ours[at].share },
    ...{ publishedPhrases: theirs[at].count, publishedShare: theirs[at].share },
  }));
  return tableExhibit(2, "Distinct noun phrases by length, beside Jalal et al.'s.", from(lines), counted);
}

/** Jalal et al.'s Table 3: examples from a gold list (`readGoldList`), by IPC section where it has them. */
export function jalalTable3(gold: Result, options: { seed?: number } = {}): Exhibit {
  const { seed = 1 } = checkOptions('jalalTable3', { seed: RUN_OPTIONS.seed }, options);
  type Entry = { phrase: string; lemma: string; words: number; sections: string[] | null };
  const entries = rowsWith<Entry>(gold, 'The gold list', ['phrase', 'lemma', 'words', 'sections']);
  const placed = entries.flatMap((entry) =>
    ['all', ...(entry.sections ?? [])].map((section) => ({ section, ...entry })),
  );
  const random = createRandom(seed);
  const lines = [...groupBy(placed, ({ section }) => section)].sort().map(([section, own]) => {
    const examples = LENGTHS.map((length, at) => {
      const fitting = own.filter(({ words }) => words === at + 1);
      return [length, fitting[Math.floor(random() * fitting.length)]?.phrase ?? null];
    });
    return { section, phrases: new Set(own.map(({ lemma }) => lemma)).size, ...Object.fromEntries(examples) };
  });
  const published = readJalal().table3.phrases.toLocaleString('en-US');
  const caption = `The gold list, with an example of each length. Jalal et al.'s has ${published} IPC catchwords in eight sections.`;
  return tableExhibit(3, caption, from(lines), gold);
}

/** Jalal et al.'s Table 4: the precision and recall that `evaluatePhrases` measured, beside the published ones. */
export function jalalTable4(evaluation: Result): Exhibit {
  const published = readJalal().table4;
  const rows = rowsWith<(typeof published)[number]>(evaluation, 'The evaluation', [
    'method',
    'z',
    'precision',
    'recall',
  ]);
  const lines = [...groupBy(rows, ({ z }) => z).values()].flat().map(({ z, method, precision, recall }) => {
    const theirs = published.find((row) => row.method === method && row.z === z);
    return {
      z,
      method,
      precision,
      publishedPrecision: theirs?.precision ?? null,
      recall,
      publishedRecall: theirs?.recall ?? null,
    };
  });
  const { gold, background } = settingsOf(evaluation);
  const caption =
    `Macro precision and recall of the top z phrases against ${gold}, with the background ${background}. ` +
    "The published columns are Jalal et al.'s, against the IPC Catchword Index.";
  return tableExhibit(4, caption, from(lines), evaluation);
}

const FIGURE_1_CHOICE = 50;

/**
 * Jalal et al.'s Figure 1: two abstracts with their candidates that are on the gold list, or if none is, with their
 * top ten. Give the collection's `statistics`, or the ranks rest on the first few patents alone.
 */
export async function jalalFigure1(
  patents: Patents,
  given: Omit<PhraseOptions, 'top'> & { gold?: Result } = {},
): Promise<Exhibit> {
  const { gold, ...run } = startCall('jalalFigure1', { ...omit(PHRASE_OPTIONS, 'top'), gold: checkedLater }, given);
  const source = toSource(patents);
  const first: Patent[] = [];
  for await (const batch of source.batches(run)) {
    if (first.push(...batch.filter(({ abstract }) => abstract).slice(0, FIGURE_1_CHOICE)) >= FIGURE_1_CHOICE) break;
  }
  if (first.length === 0) throw new InputError(`No patent in ${source.name} has an abstract.`);
  const abstracts = first.map(({ id, kind, abstract }) => ({ id, kind, abstract }));
  const extracted = await extractPhrases(abstracts, { ...run, preset: 'paper', top: Infinity });
  const phrases = extracted.objects() as { lemma: string; rank: number }[];
  const lemmas = new Set(gold?.array('lemma'));
  const listed = phrases.filter(({ lemma }) => lemmas.has(lemma));
  const marked = listed.length > 0 ? listed : phrases.filter(({ rank }) => rank <= 10);
  const title =
    listed.length > 0 ? `Abstracts and their phrases on ${dataNameOf(gold)}` : 'Abstracts and their top ten phrases';
  return figureExhibit(1, plotHighlights(abstracts, marked, { title, dataName: source.name }));
}
