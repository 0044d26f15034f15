export { analyze, type Analysis } from './analyze.js';
export type { AnalyzeOptions } from './options.js';
