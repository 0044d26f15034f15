import type { Format } from './format.js';
import { USPTO_FORMATS } from './uspto/formats.js';

/** The formats that are not tables. The first that recognises a file reads it. */
export const DOCUMENT_FORMATS: Format[] = [...USPTO_FORMATS];
