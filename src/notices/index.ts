export type { Notice } from './notice.js';
