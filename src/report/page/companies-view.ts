import { plotCitationZones } from '../../figures/plot-companies.js';
import { plotProfiles } from '../../figures/plot-profiles.js';
import type { Analysis } from '../analyze.js';
import { skippedCallout } from './callouts.js';
import { html, type Content } from './html.js';
import type { Packs } from './packs.js';

const COMPANIES_DRAWN = 10;

/** The frame of the companies, which `browser/companies.ts` fills, and the figures of the largest. */
export function companiesView(analysis: Analysis, packs: Packs): Content {
  const { companies } = analysis;
  if (!companies?.numRows()) return skippedCallout(analysis, 'companies');
  const largest = (companies.array('company') as string[]).slice(0, COMPANIES_DRAWN);
  const subjects = largest.map((name) => ({ name, companies: [name] }));
  return html`<p class="lede">
      Spellings of one name are merged, and a patent with several owners counts for each. Choose any two companies to
      see them side by side.
    </p>
    <div class="pair" id="comparison">
      ${['First', 'Second'].map(
        (side) =>
          html`<div class="card">
            <label>${side} company <input type="search" list="company-names" autocomplete="off" /></label>
            <div class="company"></div>
          </div>`,
      )}
    </div>
    <h3>All companies</h3>
    <table id="company-table" class="list" aria-label="Companies"></table>
    <nav id="company-pages" class="pager" aria-label="Pages of companies"></nav>
    ${companies.columnNames().includes('highCited') && packs.figure(plotCitationZones(companies, { subjects, title: 'How often the largest companies are cited' }))}
    ${companies.profiles.numRows() > 0 && packs.figure(plotProfiles(companies, { matched: true, title: 'How much each company keeps to its subjects' }))}`;
}
