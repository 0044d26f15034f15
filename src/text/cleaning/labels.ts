/** What abstracting services put around an abstract's own sentences. */
import { hasMark, sentenceBreak, type Rule } from './rule.js';

const DERWENT = String.raw`NOVELTY|USE(?: ?/ ?ADVANTAGES?)?|ADVANTAGES?|DETAILED DESCRIPTION|ACTIVITY|MECHANISM OF ACTION|TECHNOLOGY FOCUS|DESCRIPTION O[Ff] DRAWINGS?(?:\(S\))?|WIDER DISCLOSURE|ADMINISTRATION|EXAMPLE|SPECIFIC [A-Z]{4,14}`;
const JAPAN = 'PURPOSE|CONSTITUTION|PROBLEMS?|SOLUTION|MEANS FOR SOLVING(?: THE)? PROBLEMS?';
const RUSSIA = 'FIELD|SUBSTANCE|EFFECT';
/** Longer texts are descriptions, in which these stock sentences are the inventor's own. */
const LONGEST_ABSTRACT = 10_000;

const isCapital = (code: number): boolean => (code >= 65 && code <= 90) || code === 41;
const followsCapitals = (text: string, mark: string): boolean =>
  hasMark(text, mark, (at) => isCapital(text.charCodeAt(at - 2)) && /[A-Z) ]/.test(text[at - 1]));
const HINTS = [
  'COPYRIGHT',
  'DRAWING',
  'The drawing',
  'The figure',
  '(Drawing',
  'INDEPENDENT',
  '[',
  'Problem to',
  'Abstract',
];
const hasHint = (text: string): boolean =>
  HINTS.some((hint) => text.includes(hint)) || /\d (?:cl|dwg|tbl|ex)\b/.test(text.slice(-10));

export const LABELS: Rule[] = [
  {
    mayApply: (text) => text.length < LONGEST_ABSTRACT && hasHint(text),
    pattern: new RegExp(
      [
        String.raw`COPYRIGHT:? ?(?:\([Cc]\) ?|© ?)?(?:\d{4}, ?JPO\S*|KIPO(?: ?& ?WIPO)?,? \d{4}(?: ?& ?WIPO \d{4})?)`,
        String.raw`(?:SELECTED|REPRESENTATIVE) DRAWING ?[:-] ?(?:None\b|Fig(?:ure|\.)? ?\d+\w?|Reference numerals:)?`,
        String.raw`(?:\^ ?|(?<=\. ?))(?:\d{1,3} (?:cl|dwg|tbl|ex)(?:, )?){1,4}\.?\s*$`,
        String.raw`The (?:drawing|figure)s? (?:shows?|illustrates?) (?:[^.]|\.(?=\d)){1,300}(?:\.|$)`,
        String.raw`\(Drawing includes non-English language text\)\.?`,
        String.raw`(?:An )?INDEPENDENT CLAIMS? (?:is|are) (?:also )?included for(?: the following)?:?`,
        String.raw`\[(?:Problems?(?: to be [Ss]olved)?|Solution|Object|Purpose|PROBLEMS?|SOLUTION|MEANS FOR SOLVING PROBLEMS?)\]`,
        String.raw`Problem to be [Ss]olved:`,
        String.raw`^(?:\(57\) ?)?Abstract ?:|^\(57\) ?Abstract\b`,
        String.raw`^Abstract not available for \w+\s+Abstract of corresponding document: ?\w+`,
      ].join('|'),
      'g',
    ),
    read: sentenceBreak,
  },
  {
    mayApply: (text) => [':', '- ', '– '].some((mark) => followsCapitals(text, mark)),
    // After another word in capitals it is no label: "MAGNETIC FIELD: …".
    pattern: new RegExp(
      String.raw`(?:\^ ?)?(?:PROBLEM TO BE SOLVED|(?<![A-Z]{2} |\w)(?:${DERWENT}|${JAPAN}|${RUSSIA}|ABSTRACT))(?: ?:| [-–] )`,
      'g',
    ),
    read: sentenceBreak,
  },
];
