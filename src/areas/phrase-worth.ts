/** How well a phrase would do as the name of a technology, whatever patents it matches. */
import { rolesOf, type WordRoles } from '../similarity/word-roles.js';
import { CUT_WORDS, GENERAL_MODIFIERS, GENERAL_NOUNS, STOCK_PHRASE } from '../text/drafting.js';
import { lookUp, Tag } from '../text/lexicon.js';
import { isGeneralHead, isPlain } from '../text/plain-words.js';
import { STOCK_WORDS } from '../text/stock-words.js';
import { BUILT_IN_STOP_WORDS } from '../text/stop-words.js';
import { wordSet } from '../text/word-set.js';

/** One word matches more patents than a phrase does, and says less, so it must match much better to win. */
const WORTH = { phrase: 1, weakPhrase: 0.55, term: 0.85, word: 0.68, act: 0.5, plainWord: 0.2 };

/** Quantities, media and parts that every branch of engineering has. Alone, they name no technology. */
const ELEMENTARY = wordSet(`
  air amplitude angle arm beam capacity carrier cavity content core flow fluid force frequency gas head heat hub inlet light outlet wheel
  liquid measurement motion movement particle pressure pulse rod rotation sequence shaft speed temperature thickness tip
  tool torque tube voltage volume water wave weight
`);

/** These say what a part does in a claim, where "braking" and "printing" name an art. */
const CLAIM_VERBS = wordSet(`
  adjusting calculating causing connecting controlling creating defining delivering detecting determining
  directing displaying enclosing engaging executing extending facing generating identifying increasing indicating
  managing measuring moving passing predicting presenting preventing projecting providing receiving reducing removing
  representing running selecting separating storing supplying supporting surrounding transmitting treating
`);

/** Verbs that the lexicon knows as nouns too, the words of a patent's heading, and stop words that were kept. */
const NO_NAMES = new Set([
  ...wordSet('cause collect convert find hold move permit take appl filed inventor patent pct pub ser united'),
  ...BUILT_IN_STOP_WORDS.filter((word) => word !== 'well'),
]);

/** The words that can end a name, and those that can stand in one. */
export function nounPhraseRoles(words: string[]): Pick<WordRoles, 'isNoun' | 'isModifier'> {
  const { isNoun, isModifier, isStock } = rolesOf(words);
  words.forEach((word, at) => {
    const isGeneral = GENERAL_NOUNS.has(word) || GENERAL_MODIFIERS.has(word);
    if (CUT_WORDS.has(word) || NO_NAMES.has(word) || (isStock[at] && !isGeneral) || /^[ivx]{2,4}$/.test(word))
      isNoun[at] = isModifier[at] = 0;
    else if (word.endsWith('ing')) isNoun[at] = CLAIM_VERBS.has(word) ? 0 : isModifier[at];
  });
  return { isNoun, isModifier };
}

/** From 0, for no name at all, to 1. */
export function worthOf(words: string[]): number {
  const [first, head] = [words[0], words[words.length - 1]];
  if (words.every((word) => STOCK_WORDS.has(word)) || STOCK_PHRASE.test(words.join(' '))) return 0;
  if (words.length === 1) {
    const entry = lookUp(head);
    if (isPlain(head) || ELEMENTARY.has(head)) return WORTH.plainWord;
    return !entry ? WORTH.term : entry.tag === Tag.verb || head.endsWith('ing') ? WORTH.act : WORTH.word;
  }
  // "Separating particles" is a clause, where "separating device" is a name.
  if (words.some((word, at) => CLAIM_VERBS.has(word) && !isGeneralHead(words[at + 1]))) return 0;
  const isPlaced = GENERAL_MODIFIERS.has(first) && !/^(?:high|low)$/.test(first);
  const isVague = words.length === 2 && isGeneralHead(head) && (isPlain(first) || CLAIM_VERBS.has(first));
  const isPart = /^(?:portion|section|member|end|side|surface|part|use)$/.test(head);
  return isPlaced || isVague || isPart ? WORTH.weakPhrase : WORTH.phrase;
}
