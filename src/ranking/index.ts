export type { OwnScorer } from './own-scorer.js';
export { rankPatents, type RankOptions } from './rank-patents.js';
export type { Method, MethodName } from './scorers.js';
