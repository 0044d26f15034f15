/**
 * A piece cut from a long string keeps all of that string in memory. Analyses keep ids, names and words long after
 * the text around them should be gone, so those are copied.
 */
export function detached<Text extends string | null>(text: Text): Text {
  return text === null || text.length < 13 ? text : (` ${text}`.slice(1) as Text);
}
