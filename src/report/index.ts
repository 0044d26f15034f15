export { analyze, type Analysis, type AnalyzeOptions } from './analyze.js';
export { servePhrases, type PhraseServer, type ServeOptions } from './serve.js';
export { writeReport } from './write-report.js';
