/** After Arts, Hou and Gomez (2021): a patent matters if later patents reuse the words and bigrams that it coined. */
import { runTask } from '../../compute/tasks.js';
import { whole } from '../../options/kinds.js';
import type { Schema } from '../../options/schema.js';
import { defineTask } from '../../run/task.js';
import { datedTextsOf, daysOf, type DatedTexts } from '../../similarity/dated-texts.js';
import type { Scorer } from '../scorer.js';
import { countUsers } from '../../similarity/neighbours/vectors.js';
import { termsOf } from '../terms.js';

/** The options of the method `Arts`. */
export interface ArtsOptions {
  /** For `Arts`: the domain's first years, which only supply the terms that are not new. Default: 1. */
  baselineYears?: number;
}

export const ARTS_OPTIONS: Schema<ArtsOptions> = { baselineYears: whole('The number of baseline years', 0) };

function countReuse(texts: DatedTexts): { coined: Float64Array; reused: Float64Array } {
  const lists = termsOf(texts);
  const { starts, terms, termCount } = lists;
  const users = countUsers(lists, texts.times.keys(), new Uint32Array(termCount));
  const usersSoFar = new Uint32Array(termCount);
  const known = new Uint8Array(termCount);
  const coined = new Float64Array(texts.times.length);
  const reused = new Float64Array(texts.times.length);
  // Patents of one day are all first with what none before that day used.
  for (const day of daysOf(texts.times)) {
    countUsers(lists, day, usersSoFar);
    for (const patent of day) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        if (known[terms[at]]) continue;
        coined[patent]++;
        reused[patent] += users[terms[at]] - usersSoFar[terms[at]];
      }
    }
    for (const patent of day) for (let at = starts[patent]; at < starts[patent + 1]; at++) known[terms[at]] = 1;
  }
  return { coined, reused };
}

export const countReuseTask = defineTask(import.meta.url, 'countReuseTask', countReuse);

/** Sums, over a patent's new terms, 1 + the later patents that use the term: novelty counts terms, influence reuses. */
export const scoreArts: Scorer<ArtsOptions> = async (domain, options) => {
  const { baselineYears = 1 } = options;
  const texts = datedTextsOf(domain);
  const { coined, reused } = await runTask(countReuseTask, texts, options);
  const inBaseline = (patent: number): boolean => texts.years[patent] < texts.years[0] + baselineYears;
  const novelty = coined.map((count, patent) => (inBaseline(patent) ? NaN : count));
  const influence = reused.map((count, patent) => (inBaseline(patent) ? NaN : count));
  return {
    score: novelty.map((count, patent) => count + influence[patent]),
    novelty,
    influence,
    explain: () => ({ reason: domain.patents.map((_, at) => (inBaseline(at) ? 'in the baseline period' : null)) }),
    settings: { baselineYears },
  };
};
