import { PATENT_COLUMNS, type Patent } from '../corpus/patent.js';
import { toNotice, wordNotice, type Notice } from '../notices/notice.js';
import { checkOptions } from '../options/check-options.js';
import { records } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { cleanText } from '../text/clean-text.js';
import { givenStatistics, nameStatistics } from './collection.js';
import { extractPhrases } from './extract-phrases.js';
import {
  defaultMethod,
  PHRASE_METHOD,
  PHRASE_OPTIONS,
  settleCandidates,
  type PhraseMethod,
  type PhraseOptions,
} from './options.js';
import { readBackground } from './read-background.js';

/** A catchphrase of a text: `phrase` is `text.slice(start, end)`. */
export interface FoundPhrase {
  rank: number;
  phrase: string;
  /** The phrase as it reads: without markup or the hyphens of line ends. */
  name: string;
  lemma: string;
  score: number;
  start: number;
  end: number;
}

/** The catchphrases of one text, and how they were found. */
export interface TextPhrases {
  phrases: FoundPhrase[];
  settings: Record<string, unknown>;
  /** Such as that the text is not English. They are not printed. */
  notices: string[];
  noticeData: Notice[];
}

/** The options of one call to a `PhraseExtractor`. */
export type TextOptions = Pick<PhraseOptions, 'top' | 'signal'> & { method?: PhraseMethod };

/** Finds the catchphrases of one text. */
export type PhraseExtractor = (text: string, options?: TextOptions) => Promise<TextPhrases>;

const TEXT_OPTIONS: Schema<TextOptions> = {
  method: PHRASE_METHOD,
  top: PHRASE_OPTIONS.top,
  signal: PHRASE_OPTIONS.signal,
  ...records('data', 'backend', 'withoutPhrases'),
};

/** The notices that count patents, as they are said of one text. */
const OF_ONE_TEXT: Record<string, Notice> = {
  'no-phrases': toNotice('text-no-phrases', {}),
  'words-not-english': toNotice('text-not-english', {}),
  'phrases-long-field': toNotice('text-too-long', {}),
};

/** Loads the background and the statistics once, and gives a function that finds one text's phrases in milliseconds. */
export async function createPhraseExtractor(given: PhraseOptions = {}): Promise<PhraseExtractor> {
  const options = checkOptions('createPhraseExtractor', PHRASE_OPTIONS, given);
  const { threads, signal, onProgress, onNotice, cluster, checkpoint } = given;
  const background = await readBackground(options.background, {
    threads,
    signal,
    onProgress,
    onNotice,
    cluster,
    checkpoint,
  });
  const statistics = await givenStatistics(options);
  const reading = settleCandidates({
    ...options,
    fields: options.fields ?? statistics?.settings.fields ?? undefined,
    candidates: options.candidates ?? statistics?.settings.candidates,
  });
  const shared = { ...options, ...reading, fields: reading.fields ?? undefined, background, onNotice: () => {} };
  const field = reading.fields?.at(-1) ?? 'abstract';
  const inherited = {
    ...reading,
    background: background.name,
    statistics: statistics ? nameStatistics(statistics) : null,
  };
  return async (text, textOptions = {}) => {
    const own = checkOptions('The extractor', TEXT_OPTIONS, textOptions, inherited);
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
    const isAlone = (own.method ?? options.method ?? defaultMethod(options)) === 'default';
    const table = await extractPhrases(source, { ...shared, ...own, statistics: isAlone ? undefined : statistics });
    const rows = table.select('rank', 'phrase', 'lemma', 'score', 'start', 'end').objects() as FoundPhrase[];
    const phrases = rows.map((row) => ({ ...row, name: cleanText(row.phrase) }));
    const noticeData = table.about.noticeData.map((notice) => OF_ONE_TEXT[notice.code] ?? notice);
    return {
      phrases,
      settings: table.about.settings,
      notices: noticeData.map((notice) => wordNotice(notice)),
      noticeData,
    };
  };
}
