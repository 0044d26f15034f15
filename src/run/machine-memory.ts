import { totalmem } from 'node:os';

/** The machine's memory, or its container's. */
export function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
