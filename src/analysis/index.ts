export { analyze, type Analysis } from './analyze.js';
export type { AnalyzeOptions } from './options.js';
export type { TopicStudy } from './topic-study.js';
export type { Study } from './studies.js';
