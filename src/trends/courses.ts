import { sum } from '../compute/sums.js';
import type { RunOptions } from '../run/run.js';
import { dispersionsOf } from './dispersion.js';
import { fitChains } from './mmpp.js';

/** How a share has moved. It is `unknown` where there are too few years or patents to tell. */
export type CourseName = 'rising' | 'falling' | 'peaked' | 'dipped' | 'steady' | 'unknown';

/** The course of one share over the years. */
export interface Course {
  course: CourseName;
  /** The modelled share in each year. It is level unless the share has moved. */
  rates: number[];
}

/** Years in a row at one rate. `events` is their count and `exposure` their part of all volume, both after dispersion. */
interface Spell {
  years: number[];
  events: number;
  exposure: number;
}

const FITTING = { states: 4, fixedStay: 0.8, mostSteps: 3 };
const FEWEST_YEARS = 4;
/** With fewer patents than this, to see no change is not to know that there is none. */
const FEWEST_FOR_STEADY = 20;
/** The G² at which two halves differ. It is above 3.84, as the model chose where they meet. */
const LEAST_EVIDENCE = 9;
/** The square of the score statistic at which a share drifts. */
const LEAST_DRIFT = 5.5;
/** A smaller change is no trend, however certain it is. */
const LEAST_RATIO = 1.2;
/** "Rising" and "falling" speak of the present, so the last years alone can take them back, at a one-sided 5%. */
const ENDING = { years: 3, evidence: 2.71 };

const rateOf = ({ events, exposure }: Spell): number => events / exposure || 0;

const join = (a: Spell, b: Spell): Spell => ({
  years: [...a.years, ...b.years],
  events: a.events + b.events,
  exposure: a.exposure + b.exposure,
});

/** The G² of two rates against one. */
function evidenceOf(a: Spell, b: Spell): number {
  const fit = (spell: Spell): number => (spell.events > 0 ? spell.events * Math.log(rateOf(spell)) : 0);
  return 2 * (fit(a) + fit(b) - fit(join(a, b)));
}

/** How far apart two rates are: 1 is just enough. */
const gapOf = (a: Spell, b: Spell): number => Math.abs(Math.log(rateOf(a) / rateOf(b))) / Math.log(LEAST_RATIO) || 0;

/** How clearly two spells differ, in both evidence and size: 1 is just enough. */
function contrast(a: Spell, b: Spell): number {
  // A short spell could have been found in more places, so it needs more.
  const needed = LEAST_EVIDENCE - 2 * Math.log(2 * Math.min(a.exposure, b.exposure));
  return Math.min(evidenceOf(a, b) / needed, gapOf(a, b));
}

/** The runs of the model's levels, with the least different neighbours joined until all differ clearly. */
function spellsOf(years: Spell[], levels: number[]): Spell[] {
  const spells: Spell[] = [];
  years.forEach((own, at) => spells.push(levels[at] === levels[at - 1] ? join(spells.pop() as Spell, own) : own));
  while (spells.length > 1) {
    const contrasts = spells.slice(1).map((spell, at) => contrast(spells[at], spell));
    const at = contrasts.indexOf(Math.min(...contrasts));
    if (contrasts[at] >= 1) break;
    spells.splice(at, 2, join(spells[at], spells[at + 1]));
  }
  return spells;
}

/** A drift can be clear though no one step of it is. Then the years are cut where they differ most in its direction. */
function splitByDrift(years: Spell[]): Spell[] | null {
  const events = sum(years.map((year) => year.events));
  const middle = sum(years.map(({ exposure }, at) => exposure * at));
  const drift = sum(years.map((year, at) => year.events * (at - middle)));
  const variance = events * sum(years.map(({ exposure }, at) => exposure * (at - middle) ** 2));
  if (drift ** 2 <= LEAST_DRIFT * variance) return null;
  const cuts = years
    .slice(1)
    .map((_, at) => [years.slice(0, at + 1).reduce(join), years.slice(at + 1).reduce(join)])
    .filter(([a, b]) => a.exposure * b.exposure * (rateOf(b) - rateOf(a)) * drift > 0);
  const [best] = cuts.sort((one, other) => evidenceOf(other[0], other[1]) - evidenceOf(one[0], one[1]));
  return best && gapOf(best[0], best[1]) >= 1 ? best : null;
}

/** A share rises if it ends clearly above its start, and was never clearly higher. Falling is the reverse. */
function nameOf(spells: Spell[]): CourseName {
  if (spells.length === 1) return 'steady';
  const [first, last] = [spells[0], spells[spells.length - 1]];
  const byRate = spells.toSorted((a, b) => rateOf(a) - rateOf(b));
  const [lowest, highest] = [byRate[0], byRate[byRate.length - 1]];
  const isUp = rateOf(last) > rateOf(first);
  const isClear = spells.length === 2 || contrast(first, last) >= 1;
  if (isClear && contrast(last, isUp ? highest : lowest) < 1) return isUp ? 'rising' : 'falling';
  const [peak, dip] = [highest, lowest].map((turn) => Math.min(contrast(turn, first), contrast(turn, last)));
  return peak >= dip ? 'peaked' : 'dipped';
}

/** Splits off the last years of a rise or fall if they have gone more than half of the way back. Otherwise null. */
function splitOffReturn(spells: Spell[], years: Spell[]): Spell[] | null {
  const [first, last] = [spells[0], spells[spells.length - 1]];
  const own = last.years.map((year) => years[year]);
  const cut = own.indexOf(own.filter(({ exposure }) => exposure > 0).at(-ENDING.years) as Spell);
  if (cut < 1) return null;
  const [before, ending] = [own.slice(0, cut).reduce(join), own.slice(cut).reduce(join)];
  const kept = (rateOf(ending) - rateOf(first)) / (rateOf(before) - rateOf(first));
  const isBack = kept < 0.5 && evidenceOf(before, ending) >= ENDING.evidence && gapOf(before, ending) >= 1;
  return isBack ? [...spells.slice(0, -1), before, ending] : null;
}

function settleCourse(years: Spell[], levels: number[]): { course: CourseName; spells: Spell[] } {
  const stepped = spellsOf(years, levels);
  const spells = stepped.length > 1 ? stepped : (splitByDrift(years) ?? stepped);
  const course = nameOf(spells);
  const returned = (course === 'rising' || course === 'falling') && splitOffReturn(spells, years);
  return returned ? { course: course === 'rising' ? 'peaked' : 'dipped', spells: returned } : { course, spells };
}

/**
 * The course of each series' share of the yearly volumes, from the MMPP with the volume as its exposure. Counts are
 * of patents or inventions, and a volume may be 0. Counts of parts of patents can vary less than Poisson's, down to
 * `leastDispersion` times its variance.
 */
export async function fitCourses(
  series: number[][],
  volumes: number[],
  { signal }: Pick<RunOptions, 'signal'> = {},
  leastDispersion = 1,
): Promise<Course[]> {
  const level = (counts: number[]): number[] => volumes.map(() => sum(counts) / sum(volumes) || 0);
  if (volumes.filter((volume) => volume > 0).length < FEWEST_YEARS) {
    return series.map((counts) => ({ course: 'unknown', rates: level(counts) }));
  }
  const observed = series.map((counts) => {
    const dispersions = dispersionsOf(counts, volumes, leastDispersion);
    const discount = (values: number[]): number[] => values.map((value, year) => value / dispersions[year]);
    return { counts: discount(counts), exposure: discount(volumes) };
  });
  const fits = await fitChains(observed, { ...FITTING, signal });
  return series.map((counts, at) => {
    const total = sum(observed[at].exposure);
    const years = observed[at].counts.map((events, year) => ({
      years: [year],
      events,
      exposure: observed[at].exposure[year] / total,
    }));
    const { course, spells } = settleCourse(years, fits[at].levels);
    const rates = spells.flatMap(({ years }) => {
      const [count, volume] = [counts, volumes].map((values) => sum(years.map((year) => values[year])));
      return years.map(() => count / volume);
    });
    return { course: course === 'steady' && sum(counts) < FEWEST_FOR_STEADY ? 'unknown' : course, rates };
  });
}
