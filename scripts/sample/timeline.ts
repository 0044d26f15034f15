import type { Topic } from './topics.js';

export const YEARS = Array.from({ length: 30 }, (_, at) => 1991 + at);

/** Hu et al. fit a topic for every 200 patents. */
const PATENTS_PER_TOPIC = 200;

/** A rising topic opens with one core patent a year, for this many years. */
export const CORE_YEARS = 3;

const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

function activity({ trend, turn }: Topic, year: number): number {
  const since = year - (turn ?? 0);
  if (trend === 'rising') return since < CORE_YEARS ? 0 : logistic(since - CORE_YEARS - 1) * (1 + since / 50);
  if (trend === 'fading') return 0.04 + logistic(-since / 2);
  if (trend === 'peaked') return 0.04 + Math.exp(-((since / 7) ** 2));
  if (trend === 'jittering') return year % 2 ? 1 : 5;
  return 1;
}

/** The patents of a topic in each of `YEARS`, core patents apart. */
export function yearlyPatents(topic: Topic): number[] {
  const patents = PATENTS_PER_TOPIC - (topic.trend === 'rising' ? CORE_YEARS : 0);
  const weights = YEARS.map((year) => activity(topic, year));
  const upTo = (end: number): number => weights.slice(0, end).reduce((sum, weight) => sum + weight, 0);
  const rounded = (end: number): number => Math.round((patents * upTo(end)) / upTo(YEARS.length));
  return YEARS.map((_, at) => rounded(at + 1) - rounded(at));
}

/** From −1 to 1: how much busier the topic is in the eight years after this one than in the eight before. */
export function momentum(topic: Topic, year: number): number {
  const over = (direction: number): number =>
    [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, step) => sum + activity(topic, year + direction * step), 0);
  return (over(1) - over(-1)) / (over(1) + over(-1));
}
