import type { Background } from '../phrases/background.js';
import { GENERAL_MODIFIERS } from '../text/drafting.js';
import { lookUp, Tag } from '../text/lexicon.js';
import { isGeneralHead, isPlain } from '../text/plain-words.js';

/** A word in more of the background's documents, which are not patents, is too common to name a technology alone. */
const EVERYDAY = 2;

const canBe = (word: string, tag: number): boolean => ((lookUp(word)?.tags ?? 0) & (1 << tag)) !== 0;

/** "Focused ultrasound" is a phrase and "catheter" a term. An everyday noun, such as "vehicle" or "expert system", only hints at a subject. */
export type Form = 'phrase' | 'term' | 'everyday';

/** How a catchphrase names a technology away from its patent; null if it does not, as with "housing". */
export function formOf(lemma: string, background: Background): Form | null {
  const words = lemma.split(' ');
  const head = words[words.length - 1];
  if (words.every(isPlain) || (/(?:ic|ive|ous|ble)$/.test(head) && canBe(head, Tag.adjective))) return null;
  if (words.length === 1) {
    // "Avoidance" and "stability" are of something else.
    if (head.length < 3 || /(?:[ae]nc[ey]|ity|ness)$/.test(head)) return null;
    if (!canBe(head, Tag.verb) && background.documentsWith(head) <= EVERYDAY) return 'term';
    return lookUp(head)?.tag === Tag.noun && !/(?:ion|ment|ing)$/.test(head) ? 'everyday' : null;
  }
  if (GENERAL_MODIFIERS.has(words[0]) && !/^(?:high|low)$/.test(words[0])) return null;
  // "Process control" names something, but "control process" and "upper plate" do not.
  const modifiers = words.slice(0, -1).filter((word) => !GENERAL_MODIFIERS.has(word));
  const isTelling = isGeneralHead(head)
    ? modifiers.filter((word) => !isGeneralHead(word)).length > 1
    : modifiers.length > 0;
  return isTelling ? 'phrase' : head === 'system' ? 'everyday' : null;
}
