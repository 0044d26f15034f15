export { computeIndicators } from './compute-indicators.js';
export { INDICATOR_NAMES, type ClassLevel, type IndicatorOptions } from './options.js';
