/** Credit for using words and bigrams before most of their users did. */
import { defineTask } from '../../run/task.js';
import { Shortlist } from '../neighbours/shortlist.js';
import { countUsers, termsOf } from '../terms.js';
import { calendarOf, type Inventions } from './inventions.js';

/** How many terms are kept to explain each patent. */
export const TERMS_KEPT = 8;
/** A term is named only if later inventions use it at least this many times as often as earlier ones. */
const LEAST_GROWTH = 1.5;
/** A bigram says more than a word with the same credit. */
const BIGRAM_BONUS = 1.25;

export interface EarlyTerms {
  /** The sum over a patent's terms of log(inventions with the term / those of them up to the patent's date). */
  credit: Float64Array;
  /** Each patent's best terms, best first, as two words each. The second of a single word is −1, as is a gap. */
  best: Int32Array;
}

function creditEarlyTerms(domain: Inventions): EarlyTerms {
  const lists = termsOf(domain.texts);
  const { starts, terms, counts, termCount } = lists;
  const wordCount = domain.texts.documentFrequencies.length;
  const calendar = calendarOf(domain);
  const inventions = calendar.flatMap((day) => day.inventions);
  const users = countUsers(lists, inventions, new Uint32Array(termCount));
  const usersSoFar = new Uint32Array(termCount);
  const logs = Float64Array.from({ length: Math.max(inventions.length + 2, 256) }, (_, count) => Math.log(count));
  const credit = new Float64Array(domain.originals.length);
  const best = new Int32Array(2 * TERMS_KEPT * credit.length).fill(-1);
  const shortlist = new Shortlist(TERMS_KEPT);
  const kept = new Int32Array(TERMS_KEPT);

  let soFar = 0;
  for (const day of calendar) {
    countUsers(lists, day.inventions, usersSoFar);
    soFar += day.inventions.length;
    const leastLaterPerEarlier = (LEAST_GROWTH * (inventions.length - soFar)) / soFar;
    for (const patent of day.patents) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        const term = terms[at];
        const later = users[term] - usersSoFar[term];
        if (later === 0) continue;
        // The patent's own invention is one of the users so far, unless only a later record of it has the term.
        const upToNow = Math.max(usersSoFar[term], 1);
        const earned = logs[upToNow + later] - logs[upToNow];
        credit[patent] += earned;
        if (later < leastLaterPerEarlier * (upToNow - 1)) continue;
        shortlist.offer(term, earned * (1 + logs[counts[at]]) * (term < wordCount ? 1 : BIGRAM_BONUS));
      }
      const { size } = shortlist;
      shortlist.drain(kept, 0);
      for (let rank = 0; rank < size; rank++) best.set(lists.wordsOf(kept[rank]), 2 * (TERMS_KEPT * patent + rank));
    }
  }
  return { credit, best };
}

export const creditEarlyTermsTask = defineTask(import.meta.url, 'creditEarlyTermsTask', creditEarlyTerms);
