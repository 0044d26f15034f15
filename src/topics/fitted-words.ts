/** Topics mean something only among words that were read as theirs were. */
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../run/errors.js';
import { settingsOf } from '../tables/result.js';
import { scanTexts } from '../text/scanner.js';
import { settleWords, type WordOptions, type WordSettings } from '../words/options.js';

const NAMES = Object.keys(settleWords({})) as (keyof WordSettings)[];

const inAnyOrder = (value: unknown): unknown => (Array.isArray(value) ? new Set(value) : value);
const shown = (value: unknown): string =>
  value === null ? 'the default' : Array.isArray(value) ? `a list of ${value.length}` : String(value);

/** A stop list as models of format 1 applied it: an entry of several words stopped each of them. */
export const asSingleWords = (entries: readonly string[]): string[] => scanTexts([entries.join(' ')]).words;

function agrees(name: keyof WordSettings, options: WordOptions, recorded: WordSettings): boolean {
  const isRecorded = (value: unknown): boolean => isDeepStrictEqual(inAnyOrder(value), inAnyOrder(recorded[name]));
  if (options[name] === undefined || isRecorded(options[name])) return true;
  const readsAsFormat1 = !recorded.lemmas && !recorded.clean;
  return name === 'stopWords' && readsAsFormat1 && isRecorded(asSingleWords(options.stopWords ?? []));
}

/** The word settings that a model or a result records; null for any other table. */
function recordedWords(made: unknown): WordSettings | null {
  const settings = settingsOf(made);
  return NAMES.every((name) => name in settings) ? settleWords(settings) : null;
}

/**
 * The word settings to read with: those that a model or a table of topics records, otherwise the options'.
 * @throws InputError if an option conflicts with the record.
 */
export function wordsFor(options: WordOptions, made: unknown, what = 'The model'): WordSettings {
  const recorded = recordedWords(made);
  if (!recorded) return settleWords(options);
  const asked = options.addStopWords?.length ? { ...options, stopWords: settleWords(options).stopWords } : options;
  for (const name of NAMES) {
    if (agrees(name, asked, recorded)) continue;
    const option = name === 'stopWords' && asked !== options ? 'addStopWords' : name;
    throw new InputError(
      `${what} was made with another setting of ${name} (${shown(recorded[name])}), and patents must be read as its ` +
        `own were. Leave out \`${option}\`, or fit the topics again with it.`,
    );
  }
  return recorded;
}
