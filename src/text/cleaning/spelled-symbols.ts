const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho - sigma tau upsilon phi chi psi omega';

/** APS spells what ASCII lacks between dots. Subscripts and superscripts join their word, as they do in XML. */
const SYMBOLS = new Map<string, string>([
  ...GREEK.split(' ').flatMap((name, at): [string, string][] => {
    const letter = String.fromCharCode('α'.charCodeAt(0) + at);
    return [
      [name, letter],
      [name.toUpperCase(), letter.toUpperCase()],
    ];
  }),
  ...'sub sup SUB SUP sbsb sbsp spsb spsp'.split(' ').map((name): [string, string] => [name, '']),
  ...Object.entries({
    ANG: 'Å',
    RTM: '®',
    TM: '™',
    apprxeq: '≅',
    about: '~',
    cndot: '·',
    congruent: '≅',
    dbd: '=',
    degree: '°',
    differential: '∂',
    div: '÷',
    fwdarw: '→',
    gtoreq: '≥',
    ident: '≡',
    infin: '∞',
    intg: '∫',
    ltoreq: '≤',
    multidot: '·',
    noteq: '≠',
    revreaction: '⇌',
    rarw: '←',
    sctn: '§',
    sqroot: '√',
    tbd: '≡',
    times: '×',
    vertline: '|',
    '+-': '±',
    '-+': '∓',
  }),
]);

export const SPELLED_SYMBOL = new RegExp(
  `\\.(${[...SYMBOLS.keys()].join('|').replaceAll('+', '\\+')})\\.|##[A-Z]{3}\\d+##|_{3,}`,
  'g',
);

/** What a match of `SPELLED_SYMBOL` stands for, by its first group. */
export const readSpelledSymbol = (name: string): string => SYMBOLS.get(name) ?? ' ';

/** Text with its spelled symbols as characters, and without table rules and the marks that stand for drawings. */
export function decodeSymbols(text: string): string {
  return text.replace(SPELLED_SYMBOL, (_, name) => readSpelledSymbol(name));
}
