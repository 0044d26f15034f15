export type { OwnScorer } from './own-scorer.js';
export { PAPER_CONFIGURATIONS } from './paper/scorers.js';
export { scorePatents, scoreTopics } from './paper/steps.js';
export { rankPatents, type RankOptions } from './rank-patents.js';
export type { Method, MethodName } from './scorers.js';
