/** One kind of thing that exports leave in a text, and what it is read as. */
export interface Rule {
  /** A quick test that spares most texts the pattern. */
  mayApply(text: string): boolean;
  /** Global. */
  pattern: RegExp;
  read(match: RegExpExecArray): string;
}

const ENDS_SENTENCE = /(?:^|[.;:!?。])[\s^]*$/;
const NEAR = 20;

/** What stands for a label or a paragraph mark: the end of a sentence, unless one has just ended. */
export function sentenceBreak({ input, index, 0: found }: RegExpExecArray): string {
  const isLast = index + found.length === input.length;
  return isLast || ENDS_SENTENCE.test(input.slice(Math.max(index - NEAR, 0), index)) ? ' ' : '. ';
}

/** Whether a text has some mark, such as ":", at a place that passes a test. It is quicker than a pattern. */
export function hasMark(text: string, mark: string, test: (at: number) => boolean): boolean {
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) if (test(at)) return true;
  return false;
}
