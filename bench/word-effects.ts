/** Fits the word effects of the text score's `citability`. */
import { groupBy } from '../dist/collections/group-by.js';
import { indices } from '../dist/collections/indices.js';
import { averageRanks } from '../dist/compute/ranks.js';
import { sum } from '../dist/compute/sums.js';
import { documentSortOf } from '../dist/corpus/document-sort.js';
import { readPatents, type Patent } from '../dist/index.js';
import type { WordEffects } from '../dist/ranking/default/citability.js';
import { rolesOf } from '../dist/similarity/word-roles.js';
import { startRun } from '../dist/run/run.js';
import type { Domain } from '../dist/words/corpus.js';
import { bagsOf } from '../dist/words/documents.js';
import { encodePatents } from '../dist/words/encode-patents.js';
import { inventionsOf } from '../dist/words/inventions.js';
import { quiet } from './domains.js';
import { corpusPath } from './measure.js';

/** Citations are ranked among at least this many patents of one year, office and kind. */
const FEWEST_PEERS = 10;
/** A word's effect in a domain counts half if this many inventions have it. */
const HALF_TRUSTED = 30;
/** A word is kept if this many general patents have it, and its effect then counts half. */
const FEWEST_GENERAL = 10;
/** Corpora of any technology, without citations, of which one patent in so many is read. */
const GENERAL = { 'uspto-random': 1, 'software-abstracts': 10 };

export async function domainOf(patents: Patent[]): Promise<Domain> {
  const corpus = await encodePatents(patents, quiet);
  return corpus.domain(corpus.domainNames[0]);
}

const summariesOf = (patents: Patent[]): Promise<Domain> =>
  domainOf(patents.map((patent) => ({ ...patent, domain: null, claims: null, description: null })));

/** Each patent's distinct words, less the stock ones. */
function wordsOf({ documents, patents }: Domain): string[][] {
  const { starts, terms } = bagsOf(documents);
  const { isStock } = rolesOf(documents.terms);
  return patents.map((_, patent) =>
    [...terms.subarray(starts[patent], starts[patent + 1])].flatMap((term) =>
      isStock[term] ? [] : documents.terms[term],
    ),
  );
}

/** By word, the weight of its users and the weighted sum of their values. */
export type Tally = Map<string, { weight: number; total: number }>;

function add(tally: Tally, word: string, value: number, weight = 1): void {
  const entry = tally.get(word) ?? { weight: 0, total: 0 };
  entry.weight += weight;
  entry.total += weight * value;
  tally.set(word, entry);
}

function standardScores(values: number[]): number[] {
  const centre = sum(values) / values.length;
  const spread = Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / values.length) || 1;
  return values.map((value) => (value - centre) / spread);
}

/** How the users of each word of a domain's titles and abstracts are cited. An invention's records share one vote. */
export async function tallyCitations(given: Patent[]): Promise<Tally> {
  const domain = await summariesOf(given);
  const { patents } = domain;
  const words = wordsOf(domain);
  const { originals } = await inventionsOf(domain, startRun(quiet));
  const known = indices(patents.length).filter((at) => originals[at] >= 0 && patents[at].citations !== null);
  const records = groupBy(known, (at) => originals[at]);
  const votes = [...groupBy(known, (at) => `${patents[at].year} ${documentSortOf(patents[at])}`).values()]
    .filter((peers) => peers.length >= FEWEST_PEERS && new Set(peers.map((at) => patents[at].citations)).size > 1)
    .flatMap((peers) =>
      standardScores([...averageRanks(peers.map((at) => patents[at].citations as number))]).map((rank, peer) => ({
        patent: peers[peer],
        rank,
        weight: 1 / (records.get(originals[peers[peer]]) as number[]).length,
      })),
    );
  const usual = sum(votes.map(({ rank, weight }) => rank * weight)) / sum(votes.map(({ weight }) => weight));
  const tally: Tally = new Map();
  for (const { patent, rank, weight } of votes)
    for (const word of words[patent]) add(tally, word, rank - usual, weight);
  return tally;
}

/** The words of each general patent. */
export async function readGeneralPatents(): Promise<string[][]> {
  const samples: Patent[][] = [];
  for (const [name, oneIn] of Object.entries(GENERAL)) {
    const patents = (await readPatents(corpusPath(name), quiet)).objects() as Patent[];
    samples.push(patents.filter((_, at) => at % oneIn === 0));
  }
  return wordsOf(await summariesOf(samples.flat().map((patent, at) => ({ ...patent, id: `general-${at}` }))));
}

/**
 * The domains' effects are pooled and used to rate the general patents. A word then gets the mean rating of those that
 * have it, in hundredths of a standard deviation. So it stands for its subjects, not for the few cited patents with it.
 */
export function fitWordEffects(domains: Tally[], general: string[][]): WordEffects {
  const pooled: Tally = new Map();
  for (const tally of domains) {
    for (const [word, { weight, total }] of tally) add(pooled, word, total / weight, weight / (weight + HALF_TRUSTED));
  }
  const direct = new Map([...pooled].map(([word, { weight, total }]) => [word, total / (weight + 1)]));
  const ratings = standardScores(
    general.map((words) => sum(words.map((word) => direct.get(word) ?? 0)) / Math.sqrt(words.length || 1)),
  );
  const spread: Tally = new Map();
  general.forEach((words, patent) => words.forEach((word) => add(spread, word, ratings[patent])));
  return new Map(
    [...spread]
      .filter(([, { weight }]) => weight >= FEWEST_GENERAL)
      .map(([word, { weight, total }]) => [word, Math.round((100 * total) / (weight + FEWEST_GENERAL))]),
  );
}
