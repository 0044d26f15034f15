import { compareText } from '../../collections/compare-text.js';
import { groupBy } from '../../collections/group-by.js';
import { html, type Markup } from './html.js';

type Sizes = [domain: string, patents: number][];

/** The distinct domains among those of some patents, largest first. */
export function domainsBySize(domains: string[]): Sizes {
  const sizes = [...groupBy(domains, (domain) => domain)].map(([domain, { length }]): Sizes[number] => [
    domain,
    length,
  ]);
  return sizes.sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

export function domainChoice(id: string, domains: Sizes): Markup {
  return html`<label ${domains.length < 2 && 'hidden'}
    >Domain
    <select id="${id}">
      ${domains.map(([domain]) => html`<option value="${domain}">${domain}</option>`)}
    </select></label
  >`;
}
