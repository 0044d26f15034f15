import { decodeHTMLStrict } from 'entities/decode';
import { tokenize, type Token } from './tokenize.js';
import type { WordCache } from './word-cache.js';

const tag = (names: string): string => String.raw`</?(?:${names})(?: [\w:-]+=[^<>]{1,300})? ?/?>`;

/** What exports leave in a text that is no part of its sentences. */
const MARKUP = new RegExp(
  [
    '<(?:su[bp]|SU[BP]|S[BP])>(?<index>[^<>]{1,40})</(?:su[bp]|SU[BP]|S[BP])>',
    String.raw`(?<entity>&#?\w{2,10};)`,
    `(?<inline>${tag('[abiuBIU]|em|strong|span|su[bp]|figref|claim-ref')})`,
    tag('[pP]|br|BR|div|li|[ou]l|h[1-6]|img|abstract|heading|claim|claim-text'),
    // The labels of abstracts translated from Japanese.
    String.raw`(?:PROBLEM TO BE SOLVED|SOLUTION|SELECTED DRAWING):|COPYRIGHT: ?\(C\)\d{4},JPO\S*`,
  ].join('|'),
  'g',
);
const MAY_HAVE_MARKUP = /[<&]|[DGNT]:/;

function readAs({ index, entity, inline }: Record<string, string | undefined>): string {
  const written = index ?? entity;
  return written ? decodeHTMLStrict(written) : inline ? ' ' : '\n\n';
}

/** Tokenizes a text as a browser would show it, so `TiO<sub>2</sub>` is one word. Offsets are into the text as given. */
export function tokenizeMarkedUp(text: string, cache: WordCache): Token[] {
  if (!MAY_HAVE_MARKUP.test(text)) return tokenize(text, cache);
  // Where each replacement lies in the plain text, and how far the given text is ahead after it.
  const edits: { from: number; to: number; ahead: number }[] = [];
  let plain = '';
  let read = 0;
  for (const match of text.matchAll(MARKUP)) {
    plain += text.slice(read, match.index);
    const from = plain.length;
    plain += readAs(match.groups!);
    read = match.index + match[0].length;
    edits.push({ from, to: plain.length, ahead: read - plain.length });
  }
  const tokens = tokenize(plain + text.slice(read), cache);
  let passed = 0;
  for (const token of tokens) {
    while (passed < edits.length && edits[passed].to <= token.start) passed++;
    let reached = passed;
    while (reached < edits.length && edits[reached].from < token.end) reached++;
    // A token that starts or ends within a replacement takes in the whole of its markup.
    token.start = Math.min(token.start, edits[passed]?.from ?? Infinity) + (edits[passed - 1]?.ahead ?? 0);
    token.end = Math.max(token.end, edits[reached - 1]?.to ?? 0) + (edits[reached - 1]?.ahead ?? 0);
  }
  return tokens;
}
