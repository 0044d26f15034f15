export type { Exhibit } from './exhibit.js';
