import type { CompanyStudy } from '../../companies/study.js';
import type { Figure } from '../../figures/figure.js';
import { plotCitationZones } from '../../figures/plot-companies.js';
import { plotProfiles } from '../../figures/plot-profiles.js';
import type { Analysis } from '../../analysis/analyze.js';
import { skippedCallout } from './callouts.js';
import { html, type Content } from './html.js';
import type { Packs } from './packs.js';

const COMPANIES_DRAWN = 10;

/** A figure that the data do not allow has no traces, and a caption that says why. */
function figuresOf(companies: CompanyStudy): Figure[] {
  const largest = (companies.array('company') as string[]).slice(0, COMPANIES_DRAWN);
  const subjects = largest.map((name) => ({ name, companies: [name] }));
  const cited = companies.citationZones(subjects).numRows() > 0;
  return [
    ...(cited ? [plotCitationZones(companies, { subjects, title: 'How often the largest companies are cited' })] : []),
    plotProfiles(companies, { matched: true, title: 'How much each company keeps to its subjects' }),
  ];
}

/** The frame of the companies, which `browser/companies.ts` fills, and the figures of the largest. */
export function companiesView(analysis: Analysis, packs: Packs): Content {
  const { companies } = analysis;
  if (!companies?.numRows()) return skippedCallout(analysis, 'companies');
  const side = (name: string): Content =>
    html`<div class="card">
      <label>${name} <input type="search" list="company-names" autocomplete="off" /></label>
      <div class="company"></div>
    </div>`;
  return html`<p>
      Spellings of one name are merged, and a patent with several owners counts for each. Choose any two companies to
      see them side by side.
    </p>
    <div class="pair" id="comparison">${side('First company')}${side('Second company')}</div>
    <h3>All companies</h3>
    <table id="company-table" class="list" aria-label="Companies"></table>
    <nav id="company-pages" class="pager" aria-label="Pages of companies"></nav>
    ${figuresOf(companies).map((figure) => (figure.data.length > 0 ? packs.figure(figure) : html`<p class="aside">${figure.caption}</p>`))}`;
}
