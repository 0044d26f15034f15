export type { WordOptions } from './encode-patents.js';
export { DRAFTING_WORDS, ENGLISH_STOP_WORDS } from './stop-words.js';
export { extractWords, joinWords } from './word-table.js';
