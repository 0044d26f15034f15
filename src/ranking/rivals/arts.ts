/** After Arts, Hou and Gomez (2021): a patent matters if later patents reuse the words and bigrams that it coined. */
import { withRoom } from '../../compute/arrays.js';
import { PairIndex } from '../../compute/pair-index.js';
import { runTask } from '../../compute/tasks.js';
import { wholeNumber } from '../../run/errors.js';
import { defineTask } from '../../run/task.js';
import { groupBy, indices } from '../../tables/group.js';
import { datedTextsOf, type DatedTexts } from '../dated-texts.js';
import type { Scorer } from '../scorer.js';

export interface ArtsOptions {
  /** For `Arts`: the domain's first years, which only supply the words that are not new. Default: 1. */
  baselineYears?: number;
}

function countReuse(texts: DatedTexts): { coined: Float64Array; reused: Float64Array } {
  const { starts, tokens, times } = texts;
  const wordCount = texts.documentFrequencies.length;
  const bigrams = new PairIndex();
  /** Three numbers for each word and bigram: the turn of its first use, its last user plus one, and its later users. */
  let uses = new Int32Array(3 * wordCount);
  /** Pairs of a patent and a term that it was first to use. */
  let coinages = new Uint32Array(1024);
  let coinageEnd = 0;

  function use(term: number, patent: number, turn: number): void {
    uses = withRoom(uses, 3 * term + 3);
    if (uses[3 * term + 1] === patent + 1) return;
    uses[3 * term + 1] = patent + 1;
    if ((uses[3 * term] ||= turn) < turn) return void uses[3 * term + 2]++;
    coinages = withRoom(coinages, coinageEnd + 2);
    coinages[coinageEnd++] = patent;
    coinages[coinageEnd++] = term;
  }

  // Patents of one day share a turn: each is first with what none before them used.
  const oldestFirst = indices(times.length).sort((a, b) => times[a] - times[b]);
  [...groupBy(oldestFirst, (patent) => times[patent]).values()].forEach((patents, earlierTurns) => {
    for (const patent of patents) {
      for (let at = starts[patent], before = -1; at < starts[patent + 1]; before = tokens[at++] >>> 1) {
        const word = tokens[at] >>> 1;
        use(word, patent, earlierTurns + 1);
        if (tokens[at] & 1 && word !== before) use(wordCount + bigrams.add(before, word), patent, earlierTurns + 1);
      }
    }
  });

  const coined = new Float64Array(times.length);
  const reused = new Float64Array(times.length);
  for (let at = 0; at < coinageEnd; at += 2) {
    coined[coinages[at]]++;
    reused[coinages[at]] += uses[3 * coinages[at + 1] + 2];
  }
  return { coined, reused };
}

export const countReuseTask = defineTask(import.meta.url, 'countReuseTask', countReuse);

/** Sums, over a patent's new terms, 1 + the later patents that use the term: novelty counts terms, influence reuses. */
export const scoreArts: Scorer<ArtsOptions> = async (domain, options) => {
  const baselineYears = wholeNumber('The number of baseline years', options.baselineYears ?? 1, 0);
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
