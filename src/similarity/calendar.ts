import { daysOf, type DatedTexts } from './dated-texts.js';

/** A domain in which records with the same text are one invention, which the earliest of them stands for. */
export interface Inventions {
  texts: DatedTexts;
  /** For each patent, the earliest with the same text, which may be itself; −1 if it has no words. */
  originals: Int32Array;
}

/** The patents of one date, and those of them that stand for an invention. */
export interface Day {
  patents: number[];
  inventions: number[];
}

/** The patents that have words, by date, oldest first. */
export function calendarOf({ texts, originals }: Inventions): Day[] {
  return daysOf(texts.times).map((all) => ({
    patents: all.filter((patent) => originals[patent] >= 0),
    inventions: all.filter((patent) => originals[patent] === patent),
  }));
}

/** This share of the patents at each end does not count, so that one stray old patent does not make a history. */
const STRAY_SHARE = 0.01;

/** The first and the last year of the patents that have words. */
export function spanOf({ texts, originals }: Inventions): { first: number; last: number } {
  const years = texts.years.filter((_, patent) => originals[patent] >= 0);
  const strays = Math.floor(STRAY_SHARE * years.length);
  return { first: years[strays], last: years[years.length - 1 - strays] };
}
