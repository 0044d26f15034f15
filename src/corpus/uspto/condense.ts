import { openKernel } from '../../compute/wasm.js';
import { LIMITS } from '../limits.js';
import { BadRecord, CUT_OFF } from './runs.js';

/**
 * What an element is to the reader. `prose` starts running text. Inside it, a `paragraph` is a line of its own, a
 * `gap` parts the words around it, a `phrase` parts none whatever it holds, and any other element is inline markup.
 * A `skipped` element is left out with all that it holds. The order gives the kernel's numbers.
 */
const ROLES = ['prose', 'paragraph', 'gap', 'phrase', 'skipped'] as const;

/** Element names by role, separated by spaces. */
export type Roles = Partial<Record<(typeof ROLES)[number], string>>;

interface Functions {
  setRoles(roles: number, length: number): void;
  condense(xml: number, length: number, result: number, stack: number, deepest: number): number;
}

const FAILURES = [
  CUT_OFF,
  'the XML is not well formed (a closing tag does not match)',
  `elements nest deeper than the limit of ${LIMITS.nesting}`,
];
const SPARE_BYTES = 32;

/** Makes a function that strips the markup inside prose, which is most of a patent's tags, before it is parsed. */
export function condenser(roles: Roles): (xml: Uint8Array) => string {
  const entries = ROLES.flatMap((role, at) => roles[role]?.match(/\S+/g)?.map((name) => `${at + 1}${name} `) ?? []);
  const table = Buffer.from(entries.join(''));
  return (xml) => {
    const kernel = openKernel<Functions>('condense');
    kernel.call.setRoles(kernel.put(table), table.length);
    const [input, result] = [0, 1].map(() => kernel.reserve(xml.length + SPARE_BYTES));
    const stack = kernel.reserve(8 * (LIMITS.nesting + 1));
    kernel.view(Uint8Array, input, xml.length).set(xml);
    const length = kernel.call.condense(input, xml.length, result, stack, LIMITS.nesting);
    if (length < 0) throw new BadRecord(FAILURES[-1 - length]);
    return Buffer.from(kernel.view(Uint8Array, result, length).buffer, result, length).toString();
  };
}
