import type { Domain } from '../words/corpus.js';

/** Work that is done once for all the studies that ask for it on one domain, with options that have the same key. */
export function oncePerDomain<Options, Output>(
  work: (domain: Domain, options: Options) => Promise<Output>,
  keyOf: (options: Options) => string = () => '',
): (domain: Domain, options: Options) => Promise<Output> {
  const byDomain = new WeakMap<Domain, Map<string, Promise<Output>>>();
  return (domain, options) => {
    const byKey = byDomain.get(domain) ?? new Map<string, Promise<Output>>();
    byDomain.set(domain, byKey);
    const key = keyOf(options);
    if (!byKey.has(key)) {
      const output = work(domain, options);
      byKey.set(key, output);
      output.catch(() => byKey.delete(key)); // A cancelled run must not fail the next.
    }
    return byKey.get(key) as Promise<Output>;
  };
}
