import { setFlagsFromString } from 'node:v8';

/**
 * A command ends within seconds, and V8 by default spends a quarter of that time on optimising code that is nearly
 * done. This makes it wait longer and inline less. Later versions of V8 have other flags, and are left as they are.
 */
export function tuneCompiler(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  setFlagsFromString('--interrupt-budget=600000 --max-inlined-bytecode-size-cumulative=400');
}
