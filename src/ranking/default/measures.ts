/** The measures that the default score blends, before they are set against each patent's contemporaries. */
import { runTask } from '../../compute/tasks.js';
import type { Run } from '../../run/run.js';
import { defineTask } from '../../run/task.js';
import type { Domain } from '../../words/corpus.js';
import { bagsOf } from '../../words/documents.js';
import { inventionsOf } from '../../words/inventions.js';
import { datedTextsOf } from '../../similarity/dated-texts.js';
import { findNeighbours, type NeighbourOptions } from '../../similarity/neighbours/find-neighbours.js';
import { countUsers } from '../terms.js';
import { builtInEffects, type WordEffects } from './citability.js';
import { contentOf, hasOnlyTitle, type Content } from '../../similarity/content.js';
import { measureEarlyUse, type EarlyUse } from './early-use.js';
import { countFollowers } from './followers.js';
import { calendarOf, type Inventions } from '../../similarity/calendar.js';
import { CLOSEST, measureLikeness, PRIOR_ART, type Likeness } from './likeness.js';
import { rolesOf, type WordRoles } from '../../similarity/word-roles.js';

export const MEASURES = ['followers', 'growth', 'parallels', 'earlyNames', 'earlySubjects', 'citability'] as const;
export type Measures = Record<(typeof MEASURES)[number], Float64Array>;

/** Keeps the logarithm of a sum of cosines finite where no patent is alike. */
const LEAST_LIKENESS = 0.01;
/** A neighbour closer than this counts no more: it is often the same applicant's text, reworded. */
const CLOSE_ENOUGH = 0.5;

/** What reading a domain's content gives, less the words themselves. Arrays have an entry for each patent. */
interface Reading extends Likeness, EarlyUse, Omit<Content, keyof Inventions> {
  roles: WordRoles;
  /** The record that counts in its place among the users of words, the prior art and the followers; −1 without words. */
  counted: Int32Array;
  /** The record whose results it gets: its invention's earliest. A bare title is judged from its own date. */
  judged: Int32Array;
}

interface ToRead extends Inventions {
  /** One on each line. */
  words: string;
  effects: Float64Array;
  priorArt: number;
}

function readContent({ words, effects, priorArt, ...given }: ToRead): Reading {
  const roles = rolesOf(words.split('\n'));
  const content = contentOf(given, roles);
  const { texts, coverage, isOverlong } = content;
  const calendar = calendarOf(content);
  const inventions = calendar.flatMap((day) => day.inventions);
  const users = countUsers(bagsOf(texts), inventions, new Uint32Array(texts.documentFrequencies.length));
  return {
    ...measureLikeness(content, calendar, { users, effects }, priorArt),
    ...measureEarlyUse(content, calendar, users, roles.isName),
    roles,
    counted: content.originals,
    judged: given.originals.map((original, patent) =>
      original < 0 || hasOnlyTitle(texts, original) ? patent : original,
    ),
    coverage,
    isOverlong,
  };
}

export const readContentTask = defineTask(import.meta.url, 'readContentTask', readContent);

export interface Measured extends Inventions, Omit<Reading, keyof Likeness | keyof EarlyUse> {
  measures: Measures;
  /** Unlikeness to all earlier inventions. */
  novelty: Float64Array;
  followers: Float64Array;
  earlier: Int32Array;
  later: Int32Array;
  settings: Required<NeighbourOptions>;
}

export async function measureWith(
  domain: Domain,
  byWord: WordEffects,
  options: NeighbourOptions & Run,
): Promise<Measured> {
  const texts = datedTextsOf(domain);
  const { originals } = await inventionsOf(domain, options);
  const { neighbours = PRIOR_ART } = options;
  const words = domain.documents.terms.join('\n');
  const effects = Float64Array.from(domain.documents.terms, (word) => byWord.get(word) ?? 0);
  const { search, backward, forward, earlyNames, earlySubjects, citability, ...reading } = await runTask(
    readContentTask,
    { texts, originals, words, effects, priorArt: neighbours },
    options,
  );
  const found = await findNeighbours(search, options);
  const [earlier, later] = found.lists;
  const [earlierCosines, , yearCosines] = found.cosines.map((list) =>
    list.map((cosine) => Math.min(cosine, CLOSE_ENOUGH)),
  );
  const { counts, margins } = countFollowers(texts.times, reading.counted, earlier, earlierCosines);
  const novelty = backward.map((likeness) => -Math.log(LEAST_LIKENESS + likeness));
  const measures = {
    followers: margins.map(Math.sqrt),
    growth: forward.map((likeness, patent) => Math.log(LEAST_LIKENESS + likeness) + novelty[patent]),
    parallels: margins.map((_, patent) =>
      yearCosines.subarray(CLOSEST * patent, CLOSEST * (patent + 1)).reduce((sum, cosine) => sum + cosine / CLOSEST, 0),
    ),
    earlyNames,
    earlySubjects,
    citability,
  };
  const settings = { neighbours, search: found.search };
  return { ...reading, texts, originals, measures, novelty, followers: counts, earlier, later, settings };
}

const measuredByDomain = new WeakMap<Domain, Map<string, Promise<Measured>>>();

/** A domain's measures, taken once for all the studies that ask with the same settings. */
export function measureTexts(domain: Domain, options: NeighbourOptions & Run): Promise<Measured> {
  const bySettings = measuredByDomain.get(domain) ?? new Map<string, Promise<Measured>>();
  measuredByDomain.set(domain, bySettings);
  const settings = `${options.neighbours} ${options.search}`;
  if (!bySettings.has(settings)) {
    const measured = builtInEffects().then((effects) => measureWith(domain, effects, options));
    bySettings.set(settings, measured);
    measured.catch(() => bySettings.delete(settings)); // A cancelled run must not fail the next.
  }
  return bySettings.get(settings) as Promise<Measured>;
}
