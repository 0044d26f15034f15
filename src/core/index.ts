export { findCorePatents } from './find-core-patents.js';
export type { CoreChoice, CoreOptions, Evidence } from './options.js';
