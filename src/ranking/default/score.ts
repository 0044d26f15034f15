import { runTask } from '../../compute/tasks.js';
import { inventionsOf } from '../../words/inventions.js';
import { datedTextsOf } from '../dated-texts.js';
import { findNeighbours, type NeighbourOptions } from '../neighbours/find-neighbours.js';
import type { Scorer } from '../scorer.js';
import { measureWordingTask, spellingsOf, titleJoints } from './breadth.js';
import { standardiser } from './contemporaries.js';
import { creditEarlyTermsTask } from './early-terms.js';
import { explain } from './explain.js';
import { countFollowers, measureLikenessTask, PRIOR_ART } from './likeness.js';

const WEIGHTS = { influence: 4 / 7, breadth: 2 / 7, novelty: 1 / 7 };
/** Keeps the logarithm of a sum of cosines finite where no patent is alike. */
const LEAST_LIKENESS = 0.01;

/**
 * The default scorer. Each part is the mean of its measures, in standard deviations from the patent's contemporaries.
 * - Influence: later inventions that have it among their closest prior art, its likeness to all later inventions,
 *   and how early it used terms that spread.
 * - Breadth: things listed in its title, categories of claim, and abstract wording.
 * - Novelty: its unlikeness to earlier inventions.
 */
export const scoreDefault: Scorer<NeighbourOptions> = async (domain, options) => {
  const texts = datedTextsOf(domain);
  const [{ originals }, wording] = await Promise.all([
    inventionsOf(domain, options),
    runTask(measureWordingTask, { texts, spellings: spellingsOf(domain) }, options),
  ]);
  const inventions = { texts, originals };
  const [early, { backward, forward, lists, search }] = await Promise.all([
    runTask(creditEarlyTermsTask, inventions, options),
    runTask(measureLikenessTask, inventions, options).then(async (likeness) => ({
      ...likeness,
      ...(await findNeighbours(likeness.search, options)),
    })),
  ]);
  const [earlier, later] = lists;
  const followers = countFollowers(inventions, earlier);

  const standardise = standardiser(inventions);
  const meanOf = (...measures: Float64Array[]): Float64Array => {
    const standard = measures.map(standardise);
    return standard[0].map((_, patent) => standard.reduce((sum, values) => sum + values[patent], 0) / standard.length);
  };
  const logOf = (likeness: number): number => Math.log(LEAST_LIKENESS + likeness);
  const influence = meanOf(followers.map(Math.sqrt), forward.map(logOf), early.credit.map(Math.sqrt));
  const breadth = meanOf(titleJoints(domain), wording.categories, wording.wordLength);
  const novelty = meanOf(backward.map((likeness) => -logOf(likeness)));
  return {
    score: influence.map(
      (value, patent) =>
        WEIGHTS.influence * value + WEIGHTS.breadth * breadth[patent] + WEIGHTS.novelty * novelty[patent],
    ),
    novelty,
    influence,
    explain: () => explain(domain, inventions, { bestTerms: early.best, followers, earlier, later, breadth }),
    settings: { neighbours: PRIOR_ART, search },
  };
};
