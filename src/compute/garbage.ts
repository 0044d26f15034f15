import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LEAST_PAUSE_MS = 1500;
/** The next collection waits this many times as long as the last one took. */
const PAUSE_FACTOR = 40;

let collect: (() => void) | undefined;
let due = performance.now() + 2 * LEAST_PAUSE_MS;

/**
 * Collects this thread's garbage, if it has not for a while, and says whether it did. Shared memory is freed only once every thread that saw it
 * has done so, and V8 does not count it when it decides whether to: left alone, a long job holds gigabytes of it.
 */
export function releaseSharedMemory(): boolean {
  const started = performance.now();
  if (started < due) return false;
  if (!collect) setFlagsFromString('--expose-gc');
  (collect ??= runInNewContext('gc') as () => void)();
  due = performance.now() + Math.max(LEAST_PAUSE_MS, PAUSE_FACTOR * (performance.now() - started));
  return true;
}
