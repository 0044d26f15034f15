import type { Background } from '../phrases/background.js';
import { GENERAL_MODIFIERS, GENERAL_NOUNS } from '../text/drafting.js';
import { lookUp, Tag } from '../text/lexicon.js';
import { STOCK_WORDS } from '../text/stock-words.js';
import { wordSet } from '../text/word-set.js';

/** A word in more of the background's documents, which are not patents, is too common to name a technology alone. */
const EVERYDAY = 2;

/** Heads that add nothing to the word before them: "speech data" says no more than "speech". */
const EMPTY_HEADS = wordSet(`
  command data housing information input item mode output phase rate request sample signal source stage status supply
`);

/** Words of every branch of engineering. A phrase needs one word besides: "transducer array", but not "data array". */
const PLAIN_WORDS = wordSet(`
  actual array base block casing chamber channel circuit circuitry control controller cover current electric electrical
  electronic energy frame layer line load machine management mechanical model opening operating output path pattern plate power
  processing processor region segment space storage support target vector zone
`);

const isGeneralHead = (word: string): boolean => GENERAL_NOUNS.has(word) || EMPTY_HEADS.has(word);
const isPlain = (word: string): boolean => STOCK_WORDS.has(word) || EMPTY_HEADS.has(word) || PLAIN_WORDS.has(word);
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
