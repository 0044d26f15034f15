const NOT_ASCII = /[A-Za-z]?[^\0-\x7f]+/g;

/** Lower-cases a run of non-ASCII characters, and leaves only letters, digits and ASCII in it. */
function foldRun(run: string): string {
  return run
    .replace(/[\p{Cf}]/gu, '')
    .replace(/[\p{So}\p{Sk}]/gu, ';')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\p{Z}/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N}\0-\x7f]/gu, ';');
}

/** A word in its one spelling: lower case, with ligatures and subscripts as plain letters and digits. */
export function foldWord(word: string): string {
  return word.replace(NOT_ASCII, foldRun).toLowerCase();
}

/** Makes a function that folds what is not ASCII in many texts, and leaves the letter case of the rest. */
export function textFolder(): (text: string) => string {
  const folds = new Map<string, string>();
  const foldOnce = (run: string): string => folds.get(run) ?? (folds.set(run, foldRun(run)).get(run) as string);
  return (text) => (Buffer.byteLength(text) === text.length ? text : text.replace(NOT_ASCII, foldOnce));
}
