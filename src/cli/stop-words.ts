import { readFile } from 'node:fs/promises';
import { withFlag, type OptionSpec } from '../options/schema.js';
import { startRun } from '../run/run.js';
import { explainFileError } from '../store/file-errors.js';
import { rememberInput } from '../store/inputs.js';
import { WORD_OPTIONS } from '../words/options.js';
import type { FlagSpec } from './flags.js';

/** Entries with more words than this, on average, are no phrases but lists of words between spaces. */
const MOST_WORDS_IN_PHRASES = 4;

async function readStopWords(path: string): Promise<string[]> {
  if (path === 'none') return [];
  rememberInput(path);
  const text = await readFile(path, 'utf8').catch((error) => Promise.reject(explainFileError(error, 'read', path)));
  const entries = text
    .split(/[\r\n\t,;"]/)
    .map((entry) => entry.match(/\S+/g))
    .filter((words) => words !== null);
  const words = entries.flat();
  if (words.length <= MOST_WORDS_IN_PHRASES * entries.length) return entries.map((entry) => entry.join(' '));
  startRun().notify('stop-words-split', { path, count: words.length });
  return words;
}

const listFlag = (spec: OptionSpec, flag: string, help: string): FlagSpec => ({
  ...withFlag(spec, flag, help),
  parse: undefined,
  load: readStopWords,
});

export const STOP_WORD_FLAGS = {
  stopWords: listFlag(
    WORD_OPTIONS.stopWords,
    '--stopwords <none|file>',
    'keep all words, or drop those in a file instead of the built-in list: a word or a phrase on each line',
  ),
  addStopWords: listFlag(
    WORD_OPTIONS.addStopWords,
    '--add-stopwords <file>',
    'also drop the words and phrases in a file',
  ),
};
