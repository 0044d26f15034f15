import { withRoom } from '../compute/arrays.js';
import type { Patent } from '../corpus/patent.js';
import { DOMAIN_PATTERNS, plainSymbol } from '../corpus/pipeline/filters.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import type { CitationGraph } from './citation-graph.js';
import type { Lists } from './lists.js';
import type { ClassLevel, IndicatorOptions } from './options.js';

interface Scheme {
  name: string;
  /** What its symbols start with. Labels of the user's own are whatever no other scheme has. */
  pattern: RegExp | null;
  usual?: ClassLevel;
  /** The part of a symbol that each level keeps. */
  levels: Partial<Record<ClassLevel, RegExp>>;
}

const SCHEMES: Scheme[] = [
  {
    name: 'CPC or IPC classes',
    pattern: DOMAIN_PATTERNS.cpc,
    usual: 'subclass',
    levels: { section: /^./, class: /^.../, subclass: /^..../, group: /^[^/]+/, subgroup: /.+/ },
  },
  { name: 'US classes', pattern: DOMAIN_PATTERNS.uspc, usual: 'class', levels: { class: /^[^/]+/, subclass: /.+/ } },
  { name: 'labels of their own', pattern: null, levels: {} },
];

type Classed = readonly Pick<Patent, 'classes'>[];

/** Symbols repeat, so each is worked on once. */
function oncePerSymbol(work: (symbol: string) => number): (symbol: string) => number {
  const known = new Map<string, number>();
  return (symbol) => known.get(symbol) ?? (known.set(symbol, work(symbol)).get(symbol) as number);
}

/** The scheme that most patents have. Two schemes' names for one field would count as two fields. */
function chooseScheme(patents: Classed, run: Run): Scheme {
  const bitOf = oncePerSymbol(
    (symbol) => 1 << SCHEMES.findIndex(({ pattern }) => pattern?.test(plainSymbol(symbol)) ?? true),
  );
  const masks = new Uint8Array(
    patents.map(({ classes }) => classes?.reduce((mask, symbol) => mask | bitOf(symbol), 0) ?? 0),
  );
  const countWith = (bits: number): number => masks.reduce((count, mask) => count + Number((mask & bits) > 0), 0);
  const counts = SCHEMES.map((_, at) => countWith(1 << at));
  const scheme = SCHEMES[counts.indexOf(Math.max(...counts))];
  const count = countWith(0xff) - Math.max(...counts);
  if (scheme.pattern && count > 0) run.notify('classes-of-other-schemes', { count, scheme: scheme.name });
  return scheme;
}

/**
 * Each node's distinct classes, as numbers from 0 up to `classCount`.
 * @throws InputError if the patents' classes have no such level.
 */
export function listClasses(
  patents: Classed,
  { records, rowOfNode }: CitationGraph,
  call: IndicatorOptions & Run,
): { classes: Lists; classCount: number; classLevel?: ClassLevel } {
  const { name, pattern, usual, levels } = chooseScheme(patents, call);
  const { classLevel = usual, firstClass } = call;
  const kept = classLevel && levels[classLevel];
  if (classLevel && !kept) {
    const choice = Object.keys(levels).join(' or ') || 'nothing';
    throw new InputError(`The patents have ${name}, for which \`classLevel\` can be ${choice}, not ${classLevel}.`);
  }
  const numbers = new Map<string, number>();
  const numberOf = oncePerSymbol((written) => {
    const symbol = plainSymbol(written);
    // CPC's section Y holds tags that lie across the classes, such as Y02 for climate.
    if (pattern && (!pattern.test(symbol) || symbol.startsWith('Y'))) return -1;
    const part = kept?.exec(symbol)?.[0] ?? symbol;
    return numbers.get(part) ?? numbers.set(part, numbers.size).size - 1;
  });

  const starts = new Int32Array(records.starts.length);
  const lastHolder: number[] = [];
  let [items, end] = [new Int32Array(1024), 0];
  for (let node = 0; node < rowOfNode.length; node++) {
    for (let record = records.starts[node]; record < records.starts[node + 1]; record++) {
      for (const symbol of patents[records.items[record]].classes ?? []) {
        const number = numberOf(symbol);
        if (number < 0) continue;
        if (lastHolder[number] !== node) (items = withRoom(items, end + 1))[end++] = number;
        lastHolder[number] = node;
        if (firstClass) break;
      }
    }
    starts[node + 1] = end;
  }
  return { classes: { starts, items: items.slice(0, end) }, classCount: numbers.size, classLevel };
}
