import type { Format } from './format.js';

/** The formats that are not tables. The first that recognises a file reads it. */
export const DOCUMENT_FORMATS: Format[] = [];
