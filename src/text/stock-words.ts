/** Words that any patent could use, so that adding them to one must change nothing. */
import { CUT_WORDS, GENERAL_MODIFIERS, GENERAL_NOUNS } from './drafting.js';
import { wordSet } from './word-set.js';

/** Verbs, praise and forms of claim that the lists for noun phrases have no need of. */
const MORE_STOCK_WORDS = wordSet(`
  adapted adaptation advanced advantageous allow allowing applied applying arranged assembled based capable carrying
  computer-readable configured consist consisting constructed contain containing employ employing enable enabling
  enhanced equipped fabricating fabrication facilitate facilitating formed forming generally implement implemented
  implementing improve improving innovative intended involve involving kit machine-readable made make making
  manufactured modified obtain obtainable obtaining operable operate operated operating optimised optimized perform
  performed performing prepare prepared preparing produce produced producing readable relate relating show usable usage
  used using utilise utilising utility utilization utilize utilized utilizing
`);

const withPlural = (word: string): string[] => [
  word,
  word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|ch)$/, 'e') + 's',
];

/** In lower case, singular and plural. */
export const STOCK_WORDS: ReadonlySet<string> = new Set(
  [CUT_WORDS, GENERAL_NOUNS, GENERAL_MODIFIERS, MORE_STOCK_WORDS].flatMap((list) => [...list].flatMap(withPlural)),
);

/** The ways to claim a program on a medium: any of the first words, then any of the second. Apart, they are not stock. */
export const STOCK_PAIRS: [ReadonlySet<string>, ReadonlySet<string>][] = [
  ['computer machine', 'readable implemented'],
  ['computer', 'program programs storage'],
  ['program', 'product products'],
  ['readable computer-readable machine-readable', 'medium media storage recording'],
  ['storage recording', 'medium media'],
].map(([first, second]) => [wordSet(first), wordSet(second)]);
