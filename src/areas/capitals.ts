/** Coded words are in lower case. This gives abbreviations their capitals back. */
import { lookUp } from '../text/lexicon.js';
import { wordSet } from '../text/word-set.js';

/** Spellings that no rule gives, most of them because the lexicon knows them as words. */
const KNOWN = new Map(
  [
    ...wordSet(`
      AC AI AR ATM CAD CD CPU CRISPR CT DNA dsRNA DVD EV GPS HIV HTML HTTP IC ID IO IoT IP LAN LCD LED Li LNG MOSFET
      MRI mRNA NOx OLED OS PC PDF pH RF RNA ROM SiC SIM siRNA SMS TV URL USB UV
    `),
  ].map((spelling) => [spelling.toLowerCase(), spelling]),
);

/** Short words that it lacks, and that are no abbreviations. */
const SHORT_WORDS = wordSet('apps aryl cryo gyro lipo meso nano poly sono thio');

const MOST_TITLES = 10_000;

function guess(word: string): string {
  const isShort = /^[a-z\d]{2,4}$/.test(word) || !/[aeiouy]/.test(word);
  const isAbbreviation = isShort && /^[a-z\d]+$/.test(word) && !lookUp(word) && !SHORT_WORDS.has(word);
  return KNOWN.get(word) ?? (isAbbreviation ? word.toUpperCase() : word);
}

/** Makes a function that writes phrases as most titles do: "MRI", "siRNA". A word that no title has is guessed. */
export function capitaliser(patents: { title: string | null }[], phrases: string[]): (phrase: string) => string {
  const WORD = /[\p{L}\p{N}]+/gu;
  const spellings = new Map(
    phrases.flatMap((phrase) => phrase.match(WORD) ?? []).map((word) => [word, new Map<string, number>()]),
  );
  const step = Math.ceil(patents.length / MOST_TITLES);
  // A title in capitals tells nothing, and nor do those of a source that writes every abbreviation as "Rfid".
  const titles = patents.flatMap(({ title }, at) =>
    at % step === 0 && title && /\p{Ll}{3}/u.test(title) ? title : [],
  );
  for (const title of titles.some((title) => /\p{L}\p{Lu}/u.test(title)) ? titles : []) {
    for (const written of title.match(WORD) ?? []) {
      const word = written.toLowerCase();
      const counts = spellings.get(word);
      if (!counts) continue;
      const spelling = /.\p{Lu}/u.test(written) ? written : word;
      counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
    }
  }
  const spell = (word: string): string =>
    [...(spellings.get(word) ?? [])].sort(([a, many], [b, more]) => more - many || (a < b ? 1 : -1))[0]?.[0] ??
    guess(word);
  return (phrase) => phrase.replace(WORD, spell);
}
