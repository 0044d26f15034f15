/** Latin letters that are no other letter with an accent. */
const LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };
/** How German and Nordic letters are written where only A to Z may be. */
const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

export const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

const withoutAccents = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ßæœøłđı]/g, (letter) => LETTERS[letter])
    .replace(/\.(?=\p{L}{2})/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N}&+;'’./]+/gu, ' ');

/** A name in lower case, without accents or punctuation: "L'Oréal, S.A." gives "loreal sa". */
export function plainName(name: string): string {
  return (isAscii(name) ? name.toLowerCase() : withoutAccents(name))
    .replace(/&amp;|[&+]/g, ' and ')
    .replace(/\.(?=[a-z]{2})/g, ' ')
    .replace(/['’.]|(?<=\b[ak])\/(?=s\b)/g, '')
    .replace(/[^a-z\d\x80-\uffff]+/g, ' ')
    .trim();
}

/** "Müller" gives "Mueller". */
export const speltOut = (name: string): string =>
  name.normalize('NFC').replace(/[äöüøå]/gi, (letter) => SPELT_OUT[letter.toLowerCase()]);

/** Whether two texts differ by one letter that is added, lost, changed or swapped with the next. */
export function isOneSlip(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  if (a.length > b.length) return isOneSlip(b, a);
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length < b.length) return b.endsWith(a.slice(at));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return b.endsWith(a.slice(at + (isSwap ? 2 : 1)));
}
