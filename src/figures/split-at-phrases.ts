/**
 * The text cut at every whole-word occurrence of a phrase, in any letter case. Pieces at odd positions are the
 * occurrences; where two phrases start together, the longer wins.
 */
export function splitAtPhrases(text: string, phrases: string[]): string[] {
  const patterns = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'));
  return text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${patterns.join('|') || '(?!)'})(?![\\p{L}\\p{N}])`, 'iu'));
}
