/** Text with a space for each character that XML, and so SVG, cannot hold: control codes and halves of characters. */
export function drawable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, ' ');
}

/**
 * Text that HTML and Plotly show as it is. Plotly reads tags in every label and hover, `$…$` as TeX and `%{…}` as a
 * template, so titles, names and phrases from the data all go through this.
 */
export function escapeText(text: unknown): string {
  return String(text).replace(/[&<>"'$]|%(?=\{)/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The text, cut to `most` characters with an ellipsis. */
export function shorten(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** The text in lines of at most `width` characters, broken at spaces where there are any. */
export function wrapLines(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu');
  return text.replace(/\s+/g, ' ').trim().match(line) ?? [];
}

/** Text from the data as a Plotly label or hover: cut to `most` characters, wrapped at `width` and escaped. */
export function label(text: unknown, { width = 60, most = 240 } = {}): string {
  return wrapLines(shorten(String(text), most), width)
    .map(escapeText)
    .join('<br>');
}
