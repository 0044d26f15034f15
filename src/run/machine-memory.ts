import { totalmem } from 'node:os';

let known: number | undefined;

/** The machine's memory, or its container's. Asking reads several files, so it is done once. */
export function machineMemory(): number {
  return (known ??= Math.min(totalmem(), process.constrainedMemory() || Infinity));
}
