export type { Dataset } from './datasets.js';
export { downloadUspto, type DownloadOptions } from './download-uspto.js';
