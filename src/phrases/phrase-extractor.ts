import { PATENT_COLUMNS, type Patent } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import { loadPhraseStatistics } from './collection.js';
import { extractPhrases } from './extract-phrases.js';
import type { PhraseMethod, PhraseOptions } from './options.js';
import { readBackground } from './read-background.js';

/** A catchphrase of a text: `phrase` is `text.slice(start, end)`. */
export interface FoundPhrase {
  rank: number;
  phrase: string;
  lemma: string;
  score: number;
  start: number;
  end: number;
}

export interface TextPhrases {
  phrases: FoundPhrase[];
  settings: Record<string, unknown>;
  /** Such as that the text is not English. They are not printed. */
  notices: string[];
}

export type PhraseExtractor = (
  text: string,
  options?: Pick<PhraseOptions, 'top' | 'signal'> & { method?: PhraseMethod },
) => Promise<TextPhrases>;

/** Loads the background and the statistics once, and gives a function that finds one text's phrases in milliseconds. */
export async function createPhraseExtractor(options: PhraseOptions = {}): Promise<PhraseExtractor> {
  const background = await readBackground(options.background, options);
  const { statistics: given } = options;
  const statistics = typeof given === 'string' ? await loadPhraseStatistics(given) : given;
  const fields = statistics?.settings.fields ?? undefined;
  const shared = {
    ...options,
    background,
    statistics,
    fields,
    candidates: statistics?.settings.candidates ?? options.candidates,
  };
  const field = fields?.at(-1) ?? 'abstract';
  return async (text, { method, top, signal } = {}) => {
    if (typeof text !== 'string' || text.trim() === '') throw new InputError('There is no text to find phrases in.');
    const blank = Object.fromEntries(PATENT_COLUMNS.map((name) => [name, null])) as unknown as Patent;
    const patent = { ...blank, id: 'the text', [field]: text };
    // A source of its own, since a table's text would be tidied and the offsets must hold for the text as given.
    const source = {
      name: 'the text',
      batches: async function* () {
        yield [patent];
      },
    };
    const own = { method: method ?? options.method, top: top ?? options.top, signal: signal ?? options.signal };
    const table = await extractPhrases(source, { ...shared, ...own, onNotice: () => {} });
    const phrases = table.select('rank', 'phrase', 'lemma', 'score', 'start', 'end').objects() as FoundPhrase[];
    return { phrases, ...table.about };
  };
}
