/** The public API. Each folder lists what it offers in its own `index.ts`. */
export * from './run/index.js';
export * from './tables/index.js';
export * from './compute/index.js';
export * from './store/index.js';
export * from './corpus/index.js';
export * from './text/index.js';
export * from './topics/index.js';
export * from './trends/index.js';
export * from './phrases/index.js';
export * from './ranking/index.js';
export * from './companies/index.js';
export * from './evaluation/index.js';
export * from './figures/index.js';
export * from './papers/index.js';
export * from './report/index.js';
export * from './cluster/index.js';
