import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '../run/cache-folder.js';
import type { Run } from '../run/run.js';
import { writeAtomically } from '../store/atomic.js';

/** Raise it whenever the files change shape, or a model is run in another way. */
const VERSION = 1;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/**
 * One model's vectors on disk, a file of 32-bit floats for each text, named by the text's hash. So a stopped run keeps
 * its work, runs can share the cache, and none reads more than it needs.
 */
export class VectorCache {
  private readonly folder: string;
  private isWritable = true;

  constructor(
    model: string,
    private readonly run: Run,
  ) {
    this.folder = cacheFolder('embeddings', `version-${VERSION}`, hashOf(model));
  }

  /** Null if it is absent or damaged, as its length then shows. */
  get(text: string): Float32Array | null {
    try {
      const vector = new Float32Array(new Uint8Array(readFileSync(this.pathOf(text))).buffer);
      return Math.abs(vector.reduce((sum, value) => sum + value * value, 0) - 1) < 1e-5 ? vector : null;
    } catch {
      return null;
    }
  }

  /** The vector must have unit length. */
  async set(text: string, vector: Float32Array): Promise<void> {
    if (!this.isWritable) return;
    await writeAtomically(this.pathOf(text), (path) => writeFile(path, vector), { durable: false }).catch((error) => {
      this.isWritable = false;
      this.run.notify('embeddings-not-cached', { cause: (error as Error).message });
    });
  }

  private pathOf(text: string): string {
    const hash = hashOf(text);
    return join(this.folder, hash.slice(0, 2), hash.slice(2));
  }
}
