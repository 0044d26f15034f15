import { gzipSync } from 'node:zlib';
import { defineTask } from '../run/task.js';

/** Quick, and within a tenth of the best packing. */
const GZIP_LEVEL = 3;

/** A text as a page carries it: gzipped, in base64. */
export function squeeze(text: string): Uint8Array {
  return new TextEncoder().encode(gzipSync(text, { level: GZIP_LEVEL }).toString('base64'));
}

export const squeezeTask = defineTask(import.meta.url, 'squeezeTask', squeeze, { transient: true });
