export type { WordOptions, WordSettings } from './options.js';
export { DRAFTING_WORDS, ENGLISH_STOP_WORDS } from '../text/stop-words.js';
export { extractWords, joinWords } from './word-table.js';
