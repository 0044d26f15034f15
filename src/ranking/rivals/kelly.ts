/** After Kelly, Papanikolaou, Seru and Taddy (2021): a patent matters if it resembles the future more than the past. */
import { runTask } from '../../compute/tasks.js';
import { whole } from '../../options/kinds.js';
import { withFlag, type Schema } from '../../options/schema.js';
import { defineTask } from '../../run/task.js';
import { counted } from '../../wording/counts.js';
import { bagsOf } from '../../words/documents.js';
import { countWorded, datedTextsOf, yearSpans, type DatedTexts } from '../../similarity/dated-texts.js';
import { weigh, type Vectors } from '../../similarity/neighbours/vectors.js';
import { addTo, dot } from '../../similarity/neighbours/dot.js';
import type { Domain } from '../../words/corpus.js';
import type { Scorer } from '../scorer.js';
import { coverageOfDomain, noticeCutWindows } from './coverage.js';

/** The options of the method `Kelly`. */
export interface KellyOptions {
  /** For `Kelly`: the years before a patent that its backward similarity covers. Default: 5. */
  yearsBack?: number;
  /** For `Kelly`: the years after it that its forward similarity covers. Default: 10. */
  yearsAhead?: number;
}

export const KELLY_OPTIONS: Schema<KellyOptions> = {
  yearsBack: withFlag(
    whole('The number of years back', 1),
    '--years-back <n>',
    "Kelly's window before a patent (default: 5)",
  ),
  yearsAhead: withFlag(
    whole('The number of years ahead', 1),
    '--years-ahead <n>',
    "Kelly's window after it (default: 10)",
  ),
};

/** Unit vectors of count × log(earlier patents / (1 + earlier patents with the word)). */
function backwardVectors(texts: DatedTexts): Vectors {
  const bags = bagsOf(texts);
  const { starts, terms } = bags;
  const weights = new Float32Array(terms.length);
  const earlierWith = new Uint32Array(texts.documentFrequencies.length);
  let earlier = 0;
  for (const { from, to } of yearSpans(texts.years)) {
    // With no earlier patents, all words are equally unheard of.
    weigh(bags, (term) => (earlier === 0 ? 1 : Math.log(earlier / (1 + earlierWith[term]))), weights, from, to);
    for (let at = starts[from]; at < starts[to]; at++) earlierWith[terms[at]]++;
    earlier += countWorded(starts, from, to);
  }
  return { starts, terms, weights, termCount: earlierWith.length };
}

/** A sum of cosines is one dot product with the sum of the unit vectors, so no pair is ever formed. */
function sumSimilarities({ texts, yearsBack, yearsAhead }: { texts: DatedTexts } & Required<KellyOptions>): {
  backward: Float64Array;
  forward: Float64Array;
} {
  const vectors = backwardVectors(texts);
  const spans = yearSpans(texts.years);
  const backward = new Float64Array(texts.years.length);
  const forward = new Float64Array(texts.years.length);
  const yearTotal = new Float64Array(vectors.termCount);
  for (const other of spans) {
    yearTotal.fill(0);
    for (let patent = other.from; patent < other.to; patent++) addTo(vectors, patent, yearTotal);
    for (const { year, from, to } of spans) {
      if (other.year === year || other.year < year - yearsBack || other.year > year + yearsAhead) continue;
      const sums = other.year < year ? backward : forward;
      for (let patent = from; patent < to; patent++) sums[patent] += dot(vectors, patent, yearTotal);
    }
  }
  return { backward, forward };
}

export const sumSimilaritiesTask = defineTask(import.meta.url, 'sumSimilaritiesTask', sumSimilarities);

function settleKelly({ yearsBack = 5, yearsAhead = 10 }: KellyOptions): Required<KellyOptions> {
  return { yearsBack, yearsAhead };
}

/** For each patent, whether the domain covers all of the window before it, and of that after it. */
export function kellyWindows(domain: Domain, options: KellyOptions): { back: boolean[]; ahead: boolean[] } {
  const { yearsBack, yearsAhead } = settleKelly(options);
  const { first, last } = coverageOfDomain(domain);
  return {
    back: domain.patents.map(({ year }) => (year as number) - yearsBack >= first),
    ahead: domain.patents.map(({ year }) => (year as number) + yearsAhead <= last),
  };
}

/** log(forward / backward similarity), as influence log(forward) plus novelty −log(backward). */
export const scoreKelly: Scorer<KellyOptions> = async (domain, options) => {
  const { yearsBack, yearsAhead } = settleKelly(options);
  const { backward, forward } = await runTask(
    sumSimilaritiesTask,
    { texts: datedTextsOf(domain), yearsBack, yearsAhead },
    options,
  );
  const novelty = backward.map((sum) => (sum > 0 ? -Math.log(sum) : NaN));
  const influence = forward.map((sum) => (sum > 0 ? Math.log(sum) : NaN));
  const reasonOf = (patent: number): string | null => {
    if (Number.isNaN(novelty[patent])) return `no similar patent in the ${counted(yearsBack, 'year')} before`;
    return Number.isNaN(influence[patent]) ? `no similar patent in the ${counted(yearsAhead, 'year')} after` : null;
  };
  const score = novelty.map((value, patent) => value + influence[patent]);
  return {
    score,
    novelty,
    influence,
    explain() {
      const { back, ahead } = kellyWindows(domain, options);
      const fullWindow = back.map((isFull, patent) => isFull && ahead[patent]);
      noticeCutWindows('Kelly', score, fullWindow, options);
      return { fullWindow, reason: domain.patents.map((_, patent) => reasonOf(patent)) };
    },
    settings: { yearsBack, yearsAhead },
  };
};
