import { escapeText } from '../../figures/text.js';

/** HTML that is ready for the page, as opposed to text, which is escaped on its way in. */
export class Markup {
  constructor(readonly source: string) {}
}

/** False, null and undefined stand for nothing. */
export type Content = Markup | string | number | false | null | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return content == null || content === false ? '' : escapeText(content);
}

/** A template whose values stay text, unless they are markup themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, at) => source + sourceOf(values[at - 1]) + part));
}

/** A table whose first cell in each row is its heading. On a narrow screen it scrolls by itself. */
export function htmlTable(label: string, headings: string[], rows: Content[][]): Markup {
  const line = ([first, ...rest]: Content[]): Markup =>
    html`<tr>
      <th scope="row">${first}</th>
      ${rest.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scrolls" role="region" aria-label="${label}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
  </div>`;
}
