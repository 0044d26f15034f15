import { element, type Child } from './dom.js';

/** The text with its phrases marked. `lengths` are those of its plain and its marked pieces in turn. */
export function highlight(text: string, lengths: number[]): Child {
  let end = 0;
  const pieces = lengths.map((length, at) => {
    const piece = text.slice(end, (end += length));
    return at % 2 === 1 ? element('mark', {}, piece) : piece;
  });
  return [pieces, text.slice(end)];
}
