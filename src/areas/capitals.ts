/** Coded words are in lower case. This gives abbreviations their capitals back. */
import { lookUp } from '../text/lexicon.js';
import { wordSet } from '../text/word-set.js';

/** Abbreviations that the lexicon knows as words. */
const KNOWN = wordSet(
  'ac atm cd cpu ct dna dvd gps hiv html http ic id io ip lan lcd lng mri pc pdf rf rna sim sms tv url usb uv',
);

/** Short words that it lacks, and that are no abbreviations. */
const SHORT_WORDS = wordSet('aryl gyro meso nano poly sono thio');

const MOST_TITLES = 10_000;

function guess(word: string): string {
  const isShort = /^[a-z\d]{2,4}$/.test(word) || !/[aeiouy]/.test(word);
  return KNOWN.has(word) || (isShort && /^[a-z\d]+$/.test(word) && !lookUp(word) && !SHORT_WORDS.has(word))
    ? word.toUpperCase()
    : word;
}

/** Makes a function that writes phrases as most titles do: "MRI", "siRNA". A word that no title has is guessed. */
export function capitaliser(patents: { title: string | null }[], phrases: string[]): (phrase: string) => string {
  const WORD = /[\p{L}\p{N}]+/gu;
  const spellings = new Map(
    phrases.flatMap((phrase) => phrase.match(WORD) ?? []).map((word) => [word, new Map<string, number>()]),
  );
  const step = Math.ceil(patents.length / MOST_TITLES);
  for (const { title } of patents.filter((_, at) => at % step === 0)) {
    // A title in capitals tells nothing.
    for (const written of title && /\p{Ll}{3}/u.test(title) ? (title.match(WORD) ?? []) : []) {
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
