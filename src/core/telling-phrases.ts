import type { Background } from '../phrases/background.js';
import { GENERAL_MODIFIERS, GENERAL_NOUNS } from '../text/drafting.js';
import { lookUp, Tag } from '../text/lexicon.js';
import { STOCK_WORDS } from '../text/stock-words.js';

/** A word in more of the background's documents, which are not patents, is too common to name a technology alone. */
const EVERYDAY = 2;

/** Whether a catchphrase names a technology away from its patent: "focused ultrasound" or "catheter", not "housing". */
export function isTellingPhrase(lemma: string, background: Background): boolean {
  const words = lemma.split(' ');
  const head = words[words.length - 1];
  const canBe = (tag: number): boolean => ((lookUp(head)?.tags ?? 0) & (1 << tag)) !== 0;
  if (canBe(Tag.adjective) && /(?:ic|ive|ous|ble)$/.test(head)) return false;
  if (words.length === 1) {
    return head.length > 2 && !canBe(Tag.verb) && !STOCK_WORDS.has(head) && background.documentsWith(head) <= EVERYDAY;
  }
  if (GENERAL_MODIFIERS.has(words[0]) && !/^(?:high|low)$/.test(words[0])) return false;
  // "Process control" names something, but "control process" and "upper plate" do not.
  const modifiers = words.slice(0, -1).filter((word) => !GENERAL_MODIFIERS.has(word));
  return GENERAL_NOUNS.has(head)
    ? modifiers.filter((word) => !GENERAL_NOUNS.has(word)).length > 1
    : modifiers.length > 0;
}
