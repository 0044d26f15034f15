/** Credit for using words before most of their users did. */
import { TEXT_FIELDS } from '../../corpus/patent.js';
import { bagsOf } from '../../words/documents.js';
import { countUsers } from '../../similarity/neighbours/vectors.js';
import type { Day, Inventions } from '../../similarity/calendar.js';

/** A text is taken to have this many more words, which earn nothing, so that one lucky word cannot carry a title. */
const IDLE_WORDS = 3;
/** A word's share of uses in titles starts from that of all words, with the weight of this many uses. */
const PRIOR_USES = 4;

/** Both are means over a patent's words, so that more words earn no more. */
export interface EarlyUse {
  /** Of log(inventions with the word / those of them up to the patent's date), where only names earn. */
  earlyNames: Float64Array;
  /** Of the same, where a word earns by how often its users put it in their titles. */
  earlySubjects: Float64Array;
}

/** For each word, the root of the share of its users that have it in their title. Without titles, all are equal. */
function subjectWeights({ texts }: Inventions, inventions: number[], users: Uint32Array): Float64Array {
  const titles = new Float64Array(users.length);
  const lastSeenIn = new Int32Array(users.length).fill(-1);
  for (const patent of inventions) {
    const start = texts.starts[patent];
    for (let at = start; at < start + texts.fieldLengths[TEXT_FIELDS.length * patent]; at++) {
      const word = texts.tokens[at] >>> 1;
      titles[word] += Number(lastSeenIn[word] !== patent);
      lastSeenIn[word] = patent;
    }
  }
  const usual = titles.reduce((sum, count) => sum + count, 1) / users.reduce((sum, count) => sum + count, 1);
  const weights = titles.map((count, word) => (count + PRIOR_USES * usual) / (users[word] + PRIOR_USES));
  return titles.some((count) => count > 0) ? weights.map(Math.sqrt) : weights.fill(1);
}

export function measureEarlyUse(domain: Inventions, calendar: Day[], users: Uint32Array, isName: Uint8Array): EarlyUse {
  const bags = bagsOf(domain.texts);
  const { starts, terms, counts } = bags;
  const inventions = calendar.flatMap((day) => day.inventions);
  const subjects = subjectWeights(domain, inventions, users);
  const usersSoFar = new Uint32Array(users.length);
  const logs = Float64Array.from({ length: inventions.length + 2 }, (_, count) => Math.log(count));
  const [earlyNames, earlySubjects] = [0, 0].map(() => new Float64Array(domain.originals.length));
  for (const day of calendar) {
    countUsers(bags, day.inventions, usersSoFar);
    for (const patent of day.patents) {
      let [uses, dampedUses] = [IDLE_WORDS, IDLE_WORDS];
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        const word = terms[at];
        // The patent's own invention is one of the users so far, unless only a later record of it has the word.
        const upToNow = Math.max(usersSoFar[word], 1);
        const earned = logs[upToNow + users[word] - usersSoFar[word]] - logs[upToNow];
        const damped = 1 + (logs[counts[at]] ?? Math.log(counts[at]));
        earlyNames[patent] += earned * counts[at] * isName[word];
        earlySubjects[patent] += earned * damped * subjects[word];
        uses += counts[at];
        dampedUses += damped;
      }
      earlyNames[patent] /= uses;
      earlySubjects[patent] /= dampedUses;
    }
  }
  return { earlyNames, earlySubjects };
}
