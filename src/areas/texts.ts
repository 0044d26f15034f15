import { TEXT_FIELDS } from '../corpus/patent.js';
import type { Documents } from '../words/documents.js';

/** Text t has the tokens from `starts[t]` up to `ends[t]`. */
export interface Texts extends Pick<Documents, 'starts' | 'tokens'> {
  ends: Uint32Array;
}

/**
 * What tells each patent's subject. A description opens with formalities, such as who paid for the work, so it is read
 * only for want of an abstract and claims.
 */
export function subjectTexts({
  starts,
  tokens,
  fieldLengths,
}: Pick<Documents, 'starts' | 'tokens' | 'fieldLengths'>): Texts {
  const lengthOf = (text: number, field: (typeof TEXT_FIELDS)[number]): number =>
    fieldLengths[TEXT_FIELDS.length * text + TEXT_FIELDS.indexOf(field)];
  const ends = starts
    .subarray(1)
    .map((end, text) =>
      lengthOf(text, 'abstract') || lengthOf(text, 'claims') ? end - lengthOf(text, 'description') : end,
    );
  return { starts, ends, tokens };
}
