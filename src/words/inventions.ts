import { compareText } from '../collections/compare-text.js';
import { sharedArray } from '../compute/arrays.js';
import { runTask } from '../compute/tasks.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import { factsOf } from '../corpus/pipeline/record.js';
import { spellingsOf, type CodedRecords, type Spellings } from '../inventions/coded-records.js';
import { findInventionsTask } from '../inventions/find-inventions.js';
import { recordCluesOf } from '../inventions/record-clues.js';
import type { Run } from '../run/run.js';
import type { Domain } from './corpus.js';

/** Which of a domain's patents are one invention. Both give positions in `Domain.patents`. */
export interface DomainInventions {
  /** For each patent, the earliest of its invention that has words, which may be itself; −1 if it has no words. */
  originals: Int32Array;
  /** For each patent, with words or without, the one that stands for its invention: the original, if there is one. */
  groups: Int32Array;
}

const spellingsByWords = new WeakMap<string[], Spellings>();
const foundByDomain = new WeakMap<Domain, Promise<DomainInventions>>();

/** All the words of a domain's patents, however few of them the domain reads. */
function wholeTextsOf({ corpus: { words, texts }, rows, documents, unread }: Domain): CodedRecords {
  if (unread.length === 0)
    return { ...spellingsOf(documents.terms), tokens: documents.tokens, lengths: documents.fieldLengths };
  if (!spellingsByWords.has(words)) spellingsByWords.set(words, spellingsOf(words));
  const tokens = sharedArray(
    Uint32Array,
    rows.reduce((sum, row) => sum + texts[row].tokens.length, 0),
  );
  const lengths = new Uint32Array(TEXT_FIELDS.length * rows.length);
  for (let patent = 0, offset = 0; patent < rows.length; offset += texts[rows[patent++]].tokens.length) {
    tokens.set(texts[rows[patent]].tokens, offset);
    lengths.set(texts[rows[patent]].fieldLengths, TEXT_FIELDS.length * patent);
  }
  return { ...(spellingsByWords.get(words) as Spellings), tokens, lengths };
}

async function find(domain: Domain, run: Run): Promise<DomainInventions> {
  const { patents, documents } = domain;
  const coded = wholeTextsOf(domain);
  const records = recordCluesOf(patents.map(factsOf), (patent) => coded.lengths[TEXT_FIELDS.length * patent] > 0);
  const firsts = await runTask(findInventionsTask, { records, coded }, run);
  const hasWords = (patent: number): boolean => documents.starts[patent + 1] > documents.starts[patent];
  // A patent with a year but no date is at the middle of its year, as it is for the scores.
  const dayOf = (patent: number): string =>
    hasWords(patent) ? `${patents[patent].year ?? 9999}${patents[patent].date?.slice(4) ?? '-07-00'}` : 'never';
  // Positions depend on titles, so ties go by id: stock words in a title must not change the original.
  const comesBefore = (one: number, other: number): boolean =>
    (compareText(dayOf(one), dayOf(other)) || compareText(patents[one].id, patents[other].id)) < 0;
  const earliest = firsts.slice();
  firsts.forEach((first, patent) => {
    if (first !== patent && comesBefore(patent, earliest[first])) earliest[first] = patent;
  });
  const groups = firsts.map((first) => earliest[first]);
  const originals = sharedArray(Int32Array, patents.length);
  groups.forEach((original, patent) => (originals[patent] = hasWords(patent) ? original : -1));
  return { originals, groups };
}

/** The inventions of a domain, found once for all the studies that ask. */
export function inventionsOf(domain: Domain, run: Run): Promise<DomainInventions> {
  if (!foundByDomain.has(domain)) {
    const found = find(domain, run);
    foundByDomain.set(domain, found);
    found.catch(() => foundByDomain.delete(domain)); // A cancelled run must not fail the next.
  }
  return foundByDomain.get(domain) as Promise<DomainInventions>;
}
