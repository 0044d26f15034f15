import { splitAtPhrases } from '../../figures/split-at-phrases.js';
import { element, type Child } from './dom.js';

/** The text with every occurrence of the phrases marked. */
export function highlight(text: string, phrases: string[]): Child {
  return splitAtPhrases(text, phrases).map((piece, at) => (at % 2 === 1 ? element('mark', {}, piece) : piece));
}
