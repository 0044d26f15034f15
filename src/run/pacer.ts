import { setImmediate } from 'node:timers/promises';
import type { RunOptions } from './run.js';

/** Makes a function to await often in a long loop. Every 50 ms it lets an interrupt land. */
export function createPacer({ signal }: RunOptions): () => Promise<void> {
  let paused = performance.now();
  return async () => {
    if (performance.now() - paused < 50) return;
    await setImmediate();
    signal?.throwIfAborted();
    paused = performance.now();
  };
}
