import { daysOf, type DatedTexts } from '../dated-texts.js';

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
