export { fitTopics, type FitTopicsOptions } from './fit-topics.js';
export { inferTopics, type InferTopicsOptions } from './infer-topics.js';
export { TopicModel } from './model.js';
export { loadModel, saveModel } from './model-file.js';
export { compareTopicModels, type CompareTopicsOptions } from './quality/compare-topic-models.js';
export type { TopicOptions } from './settings.js';
export {
  countSignatures,
  findSignatures,
  type CountSignaturesOptions,
  type FindSignaturesOptions,
} from './signatures.js';
export { writeWeights } from './weights-file.js';
export type { ByDomain } from '../options/by-domain.js';
export type { EngineName } from './fit-counts.js';
