import { createRandom } from '../../dist/compute/random.js';
import { computeIndicators } from '../../dist/index.js';

export const quiet = { onNotice() {}, threads: 1 };
export const panelOf = (patents, options) => computeIndicators(patents, { ...quiet, ...options });
export const columnOf = (panel, name) => Object.fromEntries(panel.objects().map((row) => [row.id, row[name]]));
export const noticeOf = (panel, code) => panel.about.noticeData.find((notice) => notice.code === code)?.values;

/** Patents from rows of id, year or date, references with spaces between them, and classes likewise. */
export const graphOf = (rows) =>
  rows.map(([id, when, references, classes]) => ({
    id,
    [typeof when === 'string' ? 'date' : 'year']: when,
    references: references?.split(' '),
    classes: classes?.split(' '),
  }));

/** A synthetic graph in which patents cite earlier rows, a few hubs, themselves, and patents outside it. */
export function randomGraph(seed, count, { hubs = 0, references = 5 } = {}) {
  const random = createRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, at) => ({
    id: `p${at}`,
    // Rows are only roughly in order of date, so some citations run against time.
    date: random() < 0.05 ? null : `${2000 + Math.floor((12 * at) / count) + below(2)}-0${1 + below(3)}-15`,
    references: [
      ...Array.from({ length: below(references) }, () => (random() < 0.2 ? `out${below(9)}` : `p${below(at + 1)}`)),
      ...Array.from({ length: hubs }, (_, hub) => `p${hub}`).filter(() => at >= hubs && random() < 0.6),
    ],
    classes: Array.from({ length: below(4) }, () => `H0${below(2)}${'ABC'[below(3)]}${1 + below(2)}/00`),
  }));
}
