import { daysOf } from '../similarity/dated-texts.js';
import type { PatentInfo } from '../words/corpus.js';

/**
 * How early each patent is in its classes: the mean, over its main groups, of log(inventions in the group / those of
 * them up to its date). NaN where it has no class.
 */
export function measureEarlyClasses(patents: PatentInfo[], times: Float64Array, inventions: Int32Array): Float64Array {
  const byName = new Map<string, Set<number>>();
  const bySymbol = new Map<string, Set<number>>();
  /** The inventions so far in a symbol's main group. */
  function usersOf(symbol: string): Set<number> {
    let users = bySymbol.get(symbol);
    if (!users) {
      const [name] = symbol.split('/');
      bySymbol.set(symbol, (users = byName.get(name) ?? new Set()));
      byName.set(name, users);
    }
    return users;
  }
  const groups = patents.map(({ classes }) => (classes ? [...new Set(classes.map(usersOf))] : []));
  const logSizes = (patent: number): number => groups[patent].reduce((total, { size }) => total + Math.log(size), 0);
  const soFar = new Float64Array(patents.length);
  for (const day of daysOf(times)) {
    for (const patent of day) for (const users of groups[patent]) users.add(inventions[patent]);
    for (const patent of day) soFar[patent] = logSizes(patent);
  }
  return soFar.map((then, patent) => (logSizes(patent) - then) / groups[patent].length);
}
