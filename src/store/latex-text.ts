/** Any text as LaTeX that compiles with no package, in pdfLaTeX as in XeLaTeX and LuaLaTeX. */

const pairs = (characters: string, names: string, spell: (name: string) => string): [string, string][] =>
  names.split(' ').map((name, at) => [[...characters][at], spell(name)]);

const COMMANDS = new Map([
  ...pairs('#$%&_{}', '# $ % & _ { }', (sign) => `\\${sign}`),
  ...pairs('\\~^<>|', 'backslash asciitilde asciicircum less greater bar', (name) => `\\text${name}{}`),
  // At the start of a row these would be read as arguments of the line break before it.
  ...pairs('[*', '[ *', (sign) => `{${sign}}`),
  ...pairs('−′″', "- ' ''", (sign) => `$${sign}$`),
  ...pairs(
    'αβγδεζηθικλμνξπρστυφχψω',
    'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi omega',
    (name) => `$\\${name}$`,
  ),
  ...pairs('ΓΔΘΛΞΠΣΦΨΩ', 'Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega', (name) => `$\\${name}$`),
  ...pairs(
    '≤≥≦≧≠≈∼∞√∈∑∂↔⋅',
    'leq geq leq geq neq approx sim infty surd in Sigma partial leftrightarrow cdot',
    (name) => `$\\${name}$`,
  ),
  ...pairs('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', '0 1 2 3 4 5 6 7 8 9 + -', (sign) => `$^{${sign}}$`),
  ...pairs('₀₁₂₃₄₅₆₇₈₉', '0 1 2 3 4 5 6 7 8 9', (digit) => `$_{${digit}}$`),
  // The default fonts lack these, or would curl the straight quotation mark.
  ...pairs(
    '"ÐðÞþĐđŊŋ«»‹›„‚',
    'textquotedbl DH dh TH th DJ dj NG ng guillemotleft guillemotright guilsinglleft guilsinglright quotedblbase quotesinglbase',
    (name) => `\\UseTextSymbol{T1}{\\${name}}`,
  ),
  ...pairs('ĄąĘęĮįŲųǪǫ˛', 'A a E e I i U u O o ~', (letter) => `\\UseTextAccent{T1}{\\k}{${letter}}`),
]);

export function escapeLatex(text: string): string {
  const plain = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cf}\p{Cs}]/gu, '');
  // TeX would join these pairs into a dash or an inverted mark.
  return Array.from(plain, (character) => COMMANDS.get(character) ?? character)
    .join('')
    .replace(/-(?=-)|[!?](?=`)/g, '$&{}');
}

/** What pdfLaTeX prints for a character that it has no font for: its plain letters, or else its code point. */
function standIn(character: string, code: string): string {
  const letters = character.normalize('NFKD').replace(/\p{M}/gu, '');
  return /^[ -~]*$/.test(letters) ? escapeLatex(letters) : `{[}U+${code}]`;
}

/** Lines that keep pdfLaTeX from stopping at a character of this LaTeX. They yield to any package that knows it. */
export function declareStandIns(latex: string): string[] {
  return [...new Set(latex.match(/[^\0-\xff]/gu))].map((character) => {
    const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    const name = `u8:\\detokenize{${character}}\\endcsname`;
    return `\\ifcsname ${name}\\else\\expandafter\\def\\csname ${name}{${standIn(character, code)}}\\fi`;
  });
}
