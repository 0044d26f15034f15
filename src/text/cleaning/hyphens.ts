import { lookUp } from '../lexicon.js';
import { FUNCTION_WORDS } from '../stop-words.js';
import { hasMark, type Rule } from './rule.js';

/** These follow a hyphen that waits for the next compound: "two- or three-way". */
const CONJUNCTIONS = new Set(['and', 'or', 'nor', 'to', 'versus', 'vs']);
/** These end compounds too: "warm-up". */
const PARTICLES = new Set(['down', 'off', 'out', 'over', 'up']);
/** An unknown start that is longer is a word of its own: "guanidinium- rich". */
const LONGEST_PREFIX = 7;

const isKnown = (word: string): boolean => lookUp(word) !== undefined;

/** What a hyphen and the space after it are read as: nothing within a word, a hyphen within a compound. */
function readBreak({ 0: found, groups, input, index }: RegExpExecArray): string {
  const { before, after } = groups as Record<string, string>;
  const [start, end] = [before.toLowerCase(), after.toLowerCase()];
  const endsLine = /[\r\n]/.test(found);
  if (found[0] === '\u00ad') return '';
  const rest = input.slice(index + found.length + end.length).slice(0, 40);
  if (CONJUNCTIONS.has(end)) return !/^ [A-Za-z]+-/.test(rest) && isKnown(start + end) ? '' : found;
  if (/^-,? (?:and|or) /.test(rest) && !endsLine) return found; // mono- di- and triglycerides
  if (/\d/.test(start + end) || (after !== end && before !== before.toUpperCase())) return endsLine ? '-' : found;
  if (start.length > 1 && isKnown(start + end)) return '';
  if (FUNCTION_WORDS.has(end) && !PARTICLES.has(end) && !endsLine) return found;
  const isCompound =
    start.length === 1 || (isKnown(end) && (isKnown(start) || before !== start || start.length > LONGEST_PREFIX));
  return isCompound ? '-' : '';
}

/** Words broken at the end of a line, whether the line break is still there or has become a space. */
export const BROKEN_WORDS: Rule = {
  mayApply: (text) =>
    ['-', '\u2010', '\u00ad'].some((mark) =>
      hasMark(text, mark, (at) => text.charCodeAt(at + 1) <= 32 && text.charCodeAt(at - 1) > 32),
    ),
  pattern:
    /[-\u2010\u00ad](?<=(?<before>[A-Za-z\d]{1,40}).)(?:[ \t]{0,3}(?:\r\n?|\n)[ \t]{0,20}| {1,2})(?=(?<after>[A-Za-z\d]{1,40}))/g,
  read: readBreak,
};
