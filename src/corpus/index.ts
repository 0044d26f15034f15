export type { Maintenance, Patent, Patents, PatentSource } from './patent.js';
export { openPatents, readPatents, type ReadOptions } from './read-patents.js';
export { samplePath, sampleTruthPath } from './sample.js';
