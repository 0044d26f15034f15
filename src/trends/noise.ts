import { LEVELS } from './binning.js';

export type Verdict = 'kept' | 'trendless' | 'jittering';

export interface Noise {
  verdict: Verdict;
  inactiveYears: number;
  burstyYears: number;
  /** The years that are the middle of one of the paper's ten jittering patterns. */
  jitters: number;
}

/** The paper's Table 1: its ten patterns are the triples whose middle is a strict peak or dip. */
export function isJitter(before: number, level: number, after: number): boolean {
  return (level - before) * (level - after) > 0;
}

/** A topic is trendless if it is inactive, or bursty, in at most one year, and jittering if over half its years jitter. */
export function judgeNoise(levels: readonly number[], states = LEVELS): Noise {
  const [inactiveYears, burstyYears] = [1, states].map((wanted) => levels.filter((level) => level === wanted).length);
  const jitters = levels.slice(1, -1).filter((level, at) => isJitter(levels[at], level, levels[at + 2])).length;
  const trendless = inactiveYears <= 1 || burstyYears <= 1;
  const verdict = trendless ? 'trendless' : jitters > levels.length / 2 ? 'jittering' : 'kept';
  return { verdict, inactiveYears, burstyYears, jitters };
}
