const FIELD = '(?:abstract|title|claims?|description|text)';
const PLACEHOLDER = new RegExp(
  `^(?:${[
    'n a|na|nan|none|null|nil|undefined|unknown|untitled|missing|empty|tbd',
    `no (?:english )?${FIELD}(?: (?:is )?(?:available|found|provided|given))?`,
    `(?:${FIELD} (?:is )?)?(?:not available|unavailable|not provided|not found|missing)(?: for \\w+)?`,
    'not applicable|no data|published without (?:an )?abstract',
  ].join('|')})?$`,
);
const LONGEST_PLACEHOLDER = 60;

/** Whether a field's whole text only says that there is none, as "-", "N/A" and "No abstract available." do. */
export function isPlaceholder(text: string): boolean {
  if (text.length > LONGEST_PLACEHOLDER) return false;
  return PLACEHOLDER.test(
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim(),
  );
}
