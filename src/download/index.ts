export type { Dataset, FileChoice } from './datasets.js';
export { downloadUspto, type DownloadOptions } from './download-uspto.js';
export type { PortalOptions } from './portal.js';
