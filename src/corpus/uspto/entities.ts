import { decodeHTMLStrict } from 'entities/decode';

/** ISO 8879's names for the Greek letters, in the alphabet's order: `&mgr;` is μ and `&OHgr;` Ω. */
const GREEK = 'a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh'.split(' ');

const BEYOND_HTML = new Map<string, string>([
  ...GREEK.flatMap((name, at): [string, string][] => {
    const letter = String.fromCharCode('α'.charCodeAt(0) + at);
    return [
      [`&${name}gr;`, letter],
      [`&${name.toUpperCase()}gr;`, letter.toUpperCase()],
    ];
  }),
  ['&Circlesolid;', '●'],
  ['&Asteriskpseud;', '*'],
  ['&Brketopenst;', '['],
  ['&Brketclosest;', ']'],
  ['&Parenopenst;', '('],
  ['&Parenclosest;', ')'],
]);

/** Decodes entities once. One without a known character, such as any that a DOCTYPE declares, stays as written. */
export function decodeEntities(text: string, onUnknown: () => void): string {
  if (!text.includes('&')) return text;
  return text.replace(/&#?[\w.-]{1,40};/g, (entity) => {
    const character = BEYOND_HTML.get(entity) ?? decodeHTMLStrict(entity);
    if (character === entity) onUnknown();
    return character;
  });
}
