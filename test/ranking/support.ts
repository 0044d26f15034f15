import { createRandom } from '../../dist/compute/random.js';
import { rankPatents } from '../../dist/index.js';

export const quiet = { onNotice() {} };

/** The ranked rows by id. */
export async function rankById(patents, options = {}) {
  const rows = (await rankPatents(patents, { ...quiet, ...options })).objects();
  return Object.fromEntries(rows.map((row) => [row.id, row]));
}

/** One column of the ranked rows by id. */
export const columnOf = (rows, name) => Object.fromEntries(Object.values(rows).map((row) => [row.id, row[name]]));

/** Synthetic patents P0, P1, … over the years from 2000, each of 30 words that are mostly from one of four subjects. */
export function syntheticPatents(count, { years = 12, seed = 1 } = {}) {
  const random = createRandom(seed);
  const pick = (size) => Math.floor(size * random() ** 2);
  return Array.from({ length: count }, (_, at) => {
    const year = 2000 + (at % years);
    const subject = pick(4);
    const words = Array.from({ length: 30 }, () => (random() < 0.6 ? `sub${subject}w${pick(60)}` : `any${pick(200)}`));
    return {
      id: `P${at}`,
      year,
      date: `${year}-0${1 + pick(9)}-1${pick(9)}`,
      title: 'Widget',
      abstract: words.join(' '),
    };
  });
}
