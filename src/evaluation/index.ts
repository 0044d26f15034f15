export { evaluateRanking, type EvaluateRankingOptions } from './evaluate-ranking.js';
export type { Comparison, Evaluation, EvaluationRow } from './evaluation-table.js';
export type { JudgeOptions } from './evidence.js';
export type { Metric } from './findings.js';
export { describeLeaders, summarizeEvaluation } from './summary.js';
export { ablate, type AblateOptions } from './ablate.js';
export { diagnosePaperScorer, type DiagnoseOptions, type Diagnosis } from './diagnose.js';
