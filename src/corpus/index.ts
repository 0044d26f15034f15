export type { BatchOptions, Maintenance, Patent, Patents, PatentSource, Status } from './patent.js';
export type { FileOptions, ReadOptions, SelectionOptions } from './options.js';
export { openPatents, type PatentFiles } from './patent-files.js';
export { readPatents, type PatentTable } from './read-patents.js';
export { describeSummary, type FileSummary, type ReadSummary, type SkippedRecord } from './summary.js';
export { sampleGoldPath, samplePath, sampleTruthPath } from './sample.js';
export { parsePatentNumber, type PatentNumber } from './patent-number.js';
