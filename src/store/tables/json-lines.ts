import { toJson } from '../cell-text.js';
import { valueAt } from './decimal.js';
import type { Part } from './parts.js';

const CHUNK_CHARACTERS = 1 << 18;

/** A table as one JSON object per line. */
export async function* jsonLinesChunks(parts: AsyncIterable<Part>): AsyncGenerator<string> {
  for await (const { names, columns, length } of parts) {
    const keys = names.map((name, index) => `${index === 0 ? '{' : ','}${JSON.stringify(name)}:`);
    let chunk = '';
    for (let row = 0; row < length; row++) {
      for (let index = 0; index < keys.length; index++) {
        const value = valueAt(columns[index], row) ?? null;
        const simple = value === null || typeof value === 'string' || typeof value === 'number';
        chunk += keys[index] + (simple ? JSON.stringify(value) : toJson(value));
      }
      chunk += '}\n';
      if (chunk.length < CHUNK_CHARACTERS && row < length - 1) continue;
      yield chunk;
      chunk = '';
    }
  }
}
