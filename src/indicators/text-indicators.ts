/** Fills the panel with Kelly's and Arts's measures. */
import { prepareScoring, type ScorerCall } from '../ranking/prepare.js';
import { artsWindows } from '../ranking/rivals/arts.js';
import { kellyWindows } from '../ranking/rivals/kelly.js';
import { toScorer } from '../ranking/scorers.js';
import type { Corpus, Domain } from '../words/corpus.js';
import type { Indicator } from './options.js';
import type { Panel } from './panel.js';

export const TEXT_INDICATORS: Indicator[] = ['kelly', 'arts'];

/** Reuse that is counted to the end of the data is cut for every patent, and for each by another amount. */
const REUSE_YEARS = 5;
/** After a shorter past, most of a patent's terms look new. */
const BASELINE_YEARS = 5;

interface Measured {
  columns: Record<string, ArrayLike<number>>;
  settings: Record<string, unknown>;
}

const where = (isKept: boolean[], values: Float64Array | undefined): number[] =>
  isKept.map((keeps, patent) => (keeps && values ? values[patent] : NaN));

async function measureKelly(domain: Domain, call: ScorerCall): Promise<Measured> {
  const { score, novelty, influence, settings } = await toScorer('Kelly').score(domain, call);
  const { back, ahead } = kellyWindows(domain, call);
  const [kellyNovelty, kellyInfluence] = [where(back, novelty), where(ahead, influence)];
  const kelly = kellyNovelty.map((value, patent) => value + kellyInfluence[patent]);
  return { columns: { kelly, kellyRaw: score, kellyNovelty, kellyInfluence }, settings };
}

async function measureArts(domain: Domain, call: ScorerCall): Promise<Measured> {
  const { reuseYears = REUSE_YEARS, baselineYears = BASELINE_YEARS } = call;
  const uncut = { ...call, reuseYears, baselineYears: Math.min(baselineYears, 1) };
  const { score, novelty } = await toScorer('Arts').score(domain, uncut);
  const years = domain.patents.map(({ year }) => year as number);
  const back = years.map((year) => year - baselineYears >= years[0]);
  const isWhole = artsWindows(domain, reuseYears).map((isFull, patent) => isFull && back[patent]);
  return {
    columns: { arts: where(isWhole, score), artsRaw: score, artsNovelty: where(back, novelty) },
    settings: { baselineYears, reuseYears },
  };
}

/** An obstacle to ranking, without its advice of a reference set, which the panel does not take. */
const causeOf = (obstacle: string): string => obstacle.replace(/, or a reference set[^)]*/, '');

/** Tells of the values that a column lacks only because their windows, which span some `years`, are cut. */
function noticeCut(panel: Panel, column: 'kelly' | 'arts', years: number): void {
  const [whole, raw] = [panel.column(column), panel.column(`${column}Raw`)];
  const count = raw.filter((value, row) => Number.isNaN(whole[row]) && !Number.isNaN(value)).length;
  const isEmpty = whole.every(Number.isNaN);
  if (count > 0) panel.call.notify(`${column}-window-cut`, { column, count, patents: raw.length, years, isEmpty });
}

/** `corpus` has the patents with any text, and `rows` the panel's row of each. */
export async function addTextIndicators(panel: Panel, corpus: Corpus, rows: number[]): Promise<void> {
  if (rows.length === 0) return panel.lacks(TEXT_INDICATORS, 'no patent has any text');
  const wanted = panel.wants(...TEXT_INDICATORS);
  // Its other indicators stand without text, so no domain's obstacle stops the panel.
  const scoring = await prepareScoring(
    corpus,
    panel.call,
    wanted.map((name) => toScorer(name)),
    () => true,
  );
  const obstacles = scoring.plan.flatMap(({ name, obstacle }) =>
    obstacle === null ? [] : { domain: name, cause: causeOf(obstacle) },
  );
  if (obstacles.length === scoring.plan.length) return panel.lacks(wanted, obstacles[0].cause);
  if (obstacles.length > 0) panel.call.notify('domains-without-text-measures', { obstacles });

  await scoring.mapDomains(async (domain, call) => {
    const { starts } = domain.documents;
    const words = { columns: { words: domain.rows.map((_, at) => starts[at + 1] - starts[at]) }, settings: {} };
    const measured = await Promise.all(
      wanted.map((name) => (name === 'kelly' ? measureKelly : measureArts)(domain, call)),
    );
    for (const { columns, settings } of [words, ...measured]) {
      Object.assign(panel.settings, settings);
      for (const [name, values] of Object.entries(columns)) {
        const column = panel.column(name);
        domain.rows.forEach((row, at) => (column[rows[row]] = values[at]));
      }
    }
  });
  Object.assign(panel.settings, corpus.settings, { keepStrayYears: scoring.settings.keepStrayYears });
  const { yearsBack, yearsAhead, baselineYears, reuseYears } = panel.settings as Record<string, number>;
  if (wanted.includes('kelly')) noticeCut(panel, 'kelly', yearsBack + 1 + yearsAhead);
  if (wanted.includes('arts')) noticeCut(panel, 'arts', baselineYears + 1 + reuseYears);
}
