/** Hu et al.'s third baseline: a patent leads if most of the patents that are like it came later. */
import { runTask } from '../../compute/tasks.js';
import { datedTextsOf } from '../../similarity/dated-texts.js';
import { amongAll, findNeighbours, type NeighbourOptions } from '../../similarity/neighbours/find-neighbours.js';
import { tfIdfTask } from '../../similarity/neighbours/vectors.js';
import type { Scorer } from '../scorer.js';

/** Eq. 9: (followers − leaders) / 50 among the 50 nearest patents. One from the same year is neither. */
export const scoreKeyPlayer: Scorer<NeighbourOptions> = async (domain, options) => {
  const { neighbours = 50 } = options;
  const texts = datedTextsOf(domain);
  const { years } = texts;
  const vectors = await runTask(tfIdfTask, texts, options);
  const { lists, search } = await findNeighbours(amongAll(vectors, neighbours), options);
  const score = Float64Array.from(years, (year, patent) => {
    let lead = 0;
    for (const other of lists[0].subarray(patent * neighbours, (patent + 1) * neighbours)) {
      if (other >= 0) lead += Math.sign(years[other] - year);
    }
    return lead / neighbours;
  });
  return { score, settings: { neighbours, search } };
};
