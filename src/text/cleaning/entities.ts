import { decodeHTMLStrict } from 'entities/decode';

/** ISO 8879's names for the Greek letters, in the alphabet's order: `&mgr;` is μ and `&OHgr;` Ω. */
const GREEK = 'a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh'.split(' ');

/** The entities that HTML lacks, and then the others as they are met. */
const characters = new Map<string, string>([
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

const MOST_REMEMBERED = 5000;

/** An entity's character, or the entity itself if it has none. */
export function decodeEntity(entity: string): string {
  const known = characters.get(entity);
  if (known !== undefined) return known;
  const character = decodeHTMLStrict(entity);
  if (characters.size < MOST_REMEMBERED) characters.set(entity, character);
  return character;
}

/** Decodes entities once. One without a known character, such as any that a DOCTYPE declares, stays as written. */
export function decodeEntities(text: string, onUnknown: () => void): string {
  if (!text.includes('&')) return text;
  let addsSpace = false;
  const decoded = text.replace(/&#?[\w.-]{1,40};/g, (entity) => {
    const character = decodeEntity(entity);
    if (character === entity) onUnknown();
    if (character.trim() !== '') return character;
    addsSpace = true;
    return ' ';
  });
  return addsSpace ? decoded.replace(/[ \n]{2,}/g, (space) => (space.includes('\n') ? '\n' : ' ')).trim() : decoded;
}
