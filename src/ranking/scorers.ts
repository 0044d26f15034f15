import type { PatentSource } from '../corpus/patent.js';
import { choose } from '../run/errors.js';
import type { Run } from '../run/run.js';
import type { Domain } from '../words/corpus.js';
import { scoreDefault } from './default/score.js';
import type { NeighbourOptions } from './neighbours/find-neighbours.js';
import { adoptScorer, type OwnScorer } from './own-scorer.js';
import { paperScorers, type PaperOptions } from './paper/scorers.js';
import { scoreArts, type ArtsOptions } from './rivals/arts.js';
import { scoreCoa1, scoreCoa2 } from './rivals/coa.js';
import { scoreKelly } from './rivals/kelly.js';
import { scoreKeyPlayer } from './rivals/key-player.js';
import type { Scorer, Scores } from './scorer.js';

/** The options of all scorers. Each reads its own. */
export type ScorerOptions = NeighbourOptions & PaperOptions & ArtsOptions;

/** Every scorer by name. One added here shows in `rankPatents`, `ablate` and the commands. */
export const scorers = {
  default: scoreDefault,
  ...paperScorers,
  COA1: scoreCoa1,
  COA2: scoreCoa2,
  KeyPlayer: scoreKeyPlayer,
  Kelly: scoreKelly,
  Arts: scoreArts,
} satisfies Record<string, Scorer<ScorerOptions>>;

export type MethodName = keyof typeof scorers;

/** A scorer's name, in any letter case, or a function of your own. */
export type Method = MethodName | (string & {}) | OwnScorer;

export interface NamedScorer {
  name: string;
  /** Whatever the method, a patent without usable words gets NaN. */
  score: Scorer<ScorerOptions>;
}

/** Whether a domain's patent has any usable word. */
function hasWords({ documents: { starts } }: Domain, patent: number): boolean {
  return starts[patent + 1] > starts[patent];
}

/** The scorer that a method stands for. `source` is what the corpus was read from: a user's function gets its text. */
export function toScorer(method: Method, source: PatentSource): NamedScorer {
  const name = typeof method === 'function' ? method.name || 'own' : choose('method', method, scorers);
  const scorer: Scorer<ScorerOptions> =
    typeof method === 'function' ? adoptScorer(method, name, source) : scorers[name as MethodName];
  return {
    name,
    async score(domain: Domain, options: ScorerOptions & Run): Promise<Scores> {
      const scores = await scorer(domain, options);
      for (const values of [scores.score, scores.novelty, scores.influence]) {
        values?.forEach((_, patent) => hasWords(domain, patent) || (values[patent] = NaN));
      }
      return scores;
    },
  };
}
