import { BROKEN_WORDS } from './cleaning/hyphens.js';
import { LABELS } from './cleaning/labels.js';
import { keepEnglish } from './cleaning/language.js';
import { MARKUP } from './cleaning/markup.js';
import type { Rule } from './cleaning/rule.js';
import { isPlaceholder } from './placeholders.js';
import type { WordCache } from './tagging/word-cache.js';

const RULES = [...MARKUP, ...LABELS, BROKEN_WORDS];

/** Where a replacement lies in the new text, and how far the old text is ahead after it. */
interface Edit {
  from: number;
  to: number;
  ahead: number;
}

/** The replacements of each rule that changed a text, the last rule first. */
export type Trail = Edit[][];

function apply({ pattern, read }: Rule, text: string, trail?: Trail): string {
  const edits: Edit[] = [];
  let [changed, done] = ['', 0];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const replacement = read(match);
    if (replacement === match[0]) continue;
    changed += text.slice(done, match.index) + replacement;
    done = match.index + match[0].length;
    if (trail)
      edits.push({ from: changed.length - replacement.length, to: changed.length, ahead: done - changed.length });
  }
  if (done === 0) return text;
  trail?.unshift(edits);
  return changed + text.slice(done);
}

/**
 * A text as its author meant it: without markup, entities, the USPTO's spellings of symbols, vendors' labels and the
 * hyphens of line ends. A placeholder becomes empty. `trail` receives what `traceBack` needs.
 */
export function cleanText(text: string, trail?: Trail): string {
  if (text === '') return text;
  for (const rule of RULES) if (rule.mayApply(text)) text = apply(rule, text, trail);
  return isPlaceholder(text) ? '' : text;
}

/** Turns ascending spans of a clean text into spans of the text as it was given. */
export function traceBack(spans: { start: number; end: number }[], trail: Trail): void {
  for (const edits of trail) {
    let passed = 0;
    for (const span of spans) {
      while (passed < edits.length && edits[passed].to <= span.start) passed++;
      let reached = passed;
      while (reached < edits.length && edits[reached].from < span.end) reached++;
      // A span that starts or ends within a replacement takes in the whole of its markup.
      span.start = Math.min(span.start, edits[passed]?.from ?? Infinity) + (edits[passed - 1]?.ahead ?? 0);
      span.end = Math.max(span.end, edits[reached - 1]?.to ?? 0) + (edits[reached - 1]?.ahead ?? 0);
    }
  }
}

/** A patent's fields as clean English text. Every study starts from this. */
export function cleanFields(
  fields: readonly string[],
  cache: WordCache,
  trails?: Trail[],
): { texts: string[]; /** Whether some text was left out because it is not English. */ foreign: boolean } {
  const texts = fields.map((text, field) => cleanText(text, trails?.[field]));
  const english = keepEnglish(texts, cache);
  return { texts: english ?? texts, foreign: english !== null };
}
