import { shuffle } from '../../src/compute/random.js';
import { pick, type Random } from './chance.js';
import type { Topic } from './topics.js';

// A to D are the patent's phrases, H a head, V a verb and G a benefit. "+s" inflects, and "a" becomes "an" as needed.
const TITLES = ['{A} with a {B}', '{A} and {B}', '{A} having a {B}', 'Method for use of a {A}', '{A} for a {B}', '{A}'];

const OPENINGS = [
  'A {A} is disclosed that includes a {B} and a {C}.',
  'The present invention relates to a {A} that comprises a {B} and at least one {C}.',
  'A {A} comprises a {B} and a plurality of {C+s}.',
  'Disclosed herein is a {A} in which a {B} is coupled to a {C}.',
  'A method and an apparatus are provided in which a {A} is combined with a {B} and a {C}.',
];

const DETAILS = [
  'In one embodiment, the {B} is configured to {V} the {D}.',
  'The {C} is arranged to {V} at least a portion of the {D}.',
  'A {D} is disposed between the {A} and the {B}.',
  'In some embodiments, a {D} is provided to {V} the {A}.',
  'The {B} has a first end and a second end, and a {D} is connected to the second end.',
  'According to another aspect, one or more {D+s} can {V} the {C}.',
  'The {A} may further {V} a {H} by means of a {D}.',
  'A {D} is adapted to {V} the {H}, so that the {G} of the {C} is maintained.',
];

const CLOSINGS = [
  'The {G} of the {A} is thereby improved.',
  'As a result, the {A} can {V} the {H} without loss of {G}.',
  'The invention thus improves the {G} of the {B}.',
  'Other embodiments of the {A} are also described.',
];

const CLAIMS = [
  '1. A {A} comprising: a {B}; a {C} that is coupled to said {B}; and a {D} that is configured to {V} said {C}.',
  '2. The {A} of claim 1, wherein said {B} is adapted to {V} a plurality of {H+s}.',
  '3. The {A} of claim 2, wherein the {G} of said {D} is substantially constant.',
];

/** Sentences with bigrams of drafting, which would make any two years somewhat alike. */
const DRAFTING = /present invention|embodiment|second end|aspect|at least/;

export interface Style {
  /** Leaves out the sentences with bigrams of drafting. */
  plain?: boolean;
  /** A further phrase for the abstract to end on. */
  purpose?: string;
}

/** Writes a patent about four phrases of a topic. One in four has claims. */
export function writeText(
  topic: Topic,
  [A, B, C, D]: string[],
  random: Random,
  { plain, purpose }: Style = {},
): { title: string; abstract: string; claims: string | null } {
  const choices: Record<string, string[]> = {
    ...{ A: [A], B: [B], C: [C], D: [D] },
    ...{ H: topic.heads, V: topic.verbs, G: topic.benefits },
  };
  const fill = (template: string): string =>
    template
      .replace(/\{(\w)(\+s)?\}/g, (_, slot: string, plural?: string) => {
        const words = pick(choices[slot], random);
        return plural ? words.replace(/(?<![aeo])y$/, 'ie').replace(/(x|s)$/, '$1e') + 's' : words;
      })
      .replace(/\b([Aa]) (?=[aeiou]|x-)(?!uni)/g, '$1n ')
      .replace(/^./, (letter) => letter.toUpperCase());
  const allowed = (templates: string[]): string[] => templates.filter((template) => !plain || !DRAFTING.test(template));
  const ending = purpose ? [`It is suited to a ${purpose}.`] : [];
  const details = shuffle(allowed(DETAILS), random).slice(0, 2 + Math.floor(random() * 3));
  return {
    title: fill(pick(TITLES, random)),
    abstract: [pick(allowed(OPENINGS), random), ...details, pick(allowed(CLOSINGS), random), ...ending]
      .map(fill)
      .join(' '),
    claims: random() < 0.25 ? CLAIMS.map(fill).join('\n') : null,
  };
}
