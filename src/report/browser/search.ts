import { mapDetails, numberOf, ownersOf, type Entry, type Report } from './unpack.js';

/** Text as it is compared: in lower case and without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[À-ɏ]/.test(lower) ? lower.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : lower;
}

const compact = (number: string): string => fold(number).replace(/[\s,./-]/g, '');

/** A term is found where a word starts, so "ion" finds "ionic" and "lithium-ion" but not "station". */
function patternsOf(query: string): RegExp[] {
  return [...fold(query).matchAll(/["“”]([^"“”]*)["“”]?|[^\s"“”]+/g)].flatMap(([word, phrase]) => {
    const term = (phrase ?? word).trim();
    const pattern = term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/[\s-]+/g, '[\\s-]+');
    return term ? new RegExp((/^[a-z]/.test(term) ? '\\b' : '') + pattern) : [];
  });
}

/** Gives the test that a patent has all the terms of a query, or has it in its number. */
export type Search = (query: string) => Promise<(patent: Entry) => boolean>;

/** Searches numbers, titles, companies, abstracts and catchphrases. The text is unpacked for the first search. */
export function createSearch(report: Report): Search {
  let prepared: Promise<{ number: string; text: string }[]> | undefined;
  return async (query) => {
    const texts = await (prepared ??= mapDetails(report, (patent, { text, phrases }) => ({
      number: compact(numberOf(patent)),
      text: fold([numberOf(patent), patent.title, ...ownersOf(patent, report), text, ...phrases].join(' | ')),
    })));
    const patterns = patternsOf(query);
    const asNumber = /\d/.test(query) && compact(query);
    return ({ position }) => {
      const { number, text } = texts[position];
      return patterns.every((pattern) => pattern.test(text)) || (asNumber !== false && number.includes(asNumber));
    };
  };
}
