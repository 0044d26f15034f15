import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import type { Patent, PatentSource } from './patent.js';
import { textLength } from './pipeline/record.js';

/** The least that a job holds, in bytes, as measured on it. */
export interface MemoryCost {
  /** Of the JavaScript heap, for each patent. */
  heapPerPatent: number;
  /** Outside the heap, for each patent and for each character of its text. */
  perPatent: number;
  perCharacter: number;
  /** What else the user can do, as a sentence. */
  wayOut: string;
}

/** Fewer characters say too little of the rest. */
const SAMPLE_CHARACTERS = 20e6;

const gibibytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GiB`;

/** The machine's memory, or its container's. */
export function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/**
 * The source's batches, unless the job cannot fit in memory. Its first batches stand for all of the files, so that a
 * refusal comes at the start; where filters make that unsafe, it comes before the memory runs out.
 */
export async function* batchesThatFit(source: PatentSource, cost: MemoryCost, run: Run): AsyncGenerator<Patent[]> {
  const [heapLimit, limit] = [getHeapStatistics().heap_size_limit, machineMemory()];
  let [patents, characters] = [0, 0];
  for await (const batch of source.batches(run)) {
    patents += batch.length;
    for (const patent of batch) characters += textLength(patent);
    const share = (characters > SAMPLE_CHARACTERS && source.shareRead?.()) || 1;
    const heap = (patents * cost.heapPerPatent) / share;
    const total = heap + (patents * cost.perPatent + characters * cost.perCharacter) / share;
    if (heap > heapLimit || total > limit) {
      const count = `${share < 1 ? 'about' : 'at least'} ${Number((patents / share).toPrecision(2)).toLocaleString('en-US')}`;
      const lack =
        total > limit
          ? `${gibibytes(total)} of memory or more, and this machine has ${gibibytes(limit)}. Use a larger one.`
          : `a JavaScript heap of ${gibibytes(heap)} or more, and Node allows ${gibibytes(heapLimit)}. ` +
            `Raise that with NODE_OPTIONS=--max-old-space-size=${Math.ceil((2 * heap) / 2 ** 30) * 1024}.`;
      throw new InputError(`${source.name} has ${count} patents. They need ${lack} ${cost.wayOut}`);
    }
    yield batch;
  }
}
