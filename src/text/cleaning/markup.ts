import { decodeEntity } from './entities.js';
import { sentenceBreak, type Rule } from './rule.js';
import { readSpelledSymbol, SPELLED_SYMBOL } from './spelled-symbols.js';

const tags = (names: string): string => String.raw`</?(?:${names})(?:\s+[\w:-]+=[^<>]{1,300})?\s?/?>`;
const hasTag = (text: string): boolean => text.includes('<');
const isAlphanumeric = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

const BLOCKS =
  'p|br|div|li|[ou]l|d[dlt]|h[1-6]|t[dhr]|tables?|tgroup|thead|tbody|colspec|row|entry|img|image|abstract|description|heading|claims?|claim-text|chem|chemistry|maths?';
const INLINE =
  '[abiou]|em|strong|span|font|mark|smallcaps|su[bp]|figref|claim-ref|patcit|nplcit|m(?:[ino]|row|su[bp]|subsup|frac|sqrt|text|fenced|over|under|underover|style|space|table|t[dr])';
/** Comments, and processing instructions such as the USPTO's `<?in-line-formulae …?>`. */
const ASIDES = String.raw`<!--(?:(?!<!--)[^]){0,200}?-->|<\?[A-Za-z][^<>]{1,200}\?>|<!\[CDATA\[|\]\]>`;
/** What goes on with a formula after a subscript, which the USPTO ends with a space: `H.sub.2 O`. */
const MORE_FORMULA = String.raw`(?:(?:[A-Z][a-z]?){1,3}\.su[bp]\.|(?:O|OH|S|N|Cl|Br|COOH)\b(?![-.]\w))`;

/** Markup, in the order in which it is read. Entities come first, as tags are often written with them. */
export const MARKUP: Rule[] = [
  {
    mayApply: (text) => text.includes('&'),
    pattern: /&(?:amp;){0,3}(#?\w{2,30};)/g,
    read: (match) => decodeEntity(`&${match[1]}`),
  },
  {
    mayApply: hasTag,
    pattern: /<(su[bp]|s[bp]|inf)>([^<>]{1,40})<\/\1>/gi,
    read: (match) => match[2],
  },
  {
    mayApply: hasTag,
    pattern: new RegExp(`${tags(INLINE)}|${ASIDES}`, 'gi'),
    read: ({ input, index, 0: found }) =>
      isAlphanumeric(input[index - 1]) && isAlphanumeric(input[index + found.length]) ? ' ' : '',
  },
  {
    mayApply: hasTag,
    pattern: new RegExp(String.raw`(?:${tags(BLOCKS)}\s*){1,50}`, 'gi'),
    read: sentenceBreak,
  },
  {
    mayApply: (text) => text.includes('.sub.'),
    pattern: new RegExp(String.raw`\.sub\.([\d.x-]{1,6}(?<!\.)) (?=${MORE_FORMULA})`, 'g'),
    read: (match) => match[1],
  },
  { mayApply: () => true, pattern: SPELLED_SYMBOL, read: (match) => readSpelledSymbol(match[1]) },
];
