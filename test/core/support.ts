import { createRandom } from '../../dist/compute/random.js';
import { findCorePatents } from '../../dist/index.js';

export const quiet = { onNotice() {} };

export const listOf = async (patents, options) => (await findCorePatents(patents, { ...quiet, ...options })).objects();

const PARTS = 'rotor stator bearing winding magnet shaft inverter brush coil gear clutch sensor flywheel pulley'.split(
  ' ',
);
const KINDS = 'ceramic copper hollow sealed welded laminated cooled slotted conical elastic porous rigid'.split(' ');

/** Synthetic US grants, 40 for each of 2000 to 2014. The older are cited more, and those of 2014 hardly at all. */
export function field(changes = {}) {
  const random = createRandom(3);
  const pick = (list) => list[Math.floor(list.length * random())];
  const thing = () => `a ${pick(KINDS)} ${pick(PARTS)}`;
  return Array.from({ length: 600 }, (_, at) => {
    const year = 2000 + Math.floor(at / 40);
    const sentences = Array.from({ length: 5 }, () => `It has ${thing()} on ${thing()}.`);
    const patent = {
      id: `US${6000000 + at}`,
      kind: 'B2',
      year,
      date: `${year}-${String(1 + Math.floor((at % 40) / 4)).padStart(2, '0')}-1${at % 4}`,
      title: `Motor with ${thing()}`,
      abstract: sentences.join(' '),
      assignee: ['Alder Motors Inc', 'ALDER MOTORS, INC.', 'Birch Drives LLC', 'Cedar Power Ltd'][at % 4],
      citations: Math.floor(random() * (1.3 + 3 * (2014 - year))),
    };
    const change = changes[at];
    return { ...patent, ...(typeof change === 'function' ? change(patent) : change) };
  });
}

export const idOf = (at) => `US${6000000 + at}`;
export const rowOf = (list, at) => list.find(({ members }) => members.includes(idOf(at)));
