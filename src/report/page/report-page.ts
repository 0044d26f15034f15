import { factsOf } from '../../notices/notice.js';
import { startMeter } from '../../run/progress.js';
import type { Run } from '../../run/run.js';
import { counted, digits } from '../../wording/counts.js';
import { indices } from '../../collections/indices.js';
import { toColumns } from '../../tables/result.js';
import type { Analysis } from '../../analysis/analyze.js';
import { companyCards, companyFinder } from '../content/company-cards.js';
import { listPatents } from '../content/patent-list.js';
import { DETAILS_PER_PACK, type ByColumn, type Contents } from '../packed.js';
import type { WrittenTable } from '../tables.js';
import { spanOf } from '../wording.js';
import { companiesView } from './companies-view.js';
import { htmlDocument } from './document.js';
import { html, type Markup } from './html.js';
import { notesView } from './notes-view.js';
import { Packs } from './packs.js';
import { patentsView } from './patents-view.js';
import { topicsView } from './topics-view.js';
import { trustView } from './trust-view.js';

/** Packs are gzipped on other threads while the next are made. */
const PACKS_AT_ONCE = 3;

function topicNames({ topics }: Analysis): string[] {
  const rows = (topics?.table.objects() ?? []) as { domain: string; label: string }[];
  return rows.map(({ domain, label }) => (topics!.model.domains.length > 1 ? `${label} (${domain})` : label));
}

function byColumn<Row extends object>(rows: Row[]): ByColumn<Row> {
  return toColumns(rows, Object.keys(rows[0]) as (keyof Row & string)[]) as ByColumn<Row>;
}

async function packPatents(analysis: Analysis, packs: Packs, run: Run): Promise<void> {
  const { inventions, listed, detailsOf } = listPatents(analysis, companyFinder(analysis.companies));
  const meter = startMeter(run, 'Writing the report', listed.length);
  const packing: Promise<unknown>[] = [];
  for (let first = 0; first < listed.length; first += DETAILS_PER_PACK) {
    const details = indices(Math.min(DETAILS_PER_PACK, listed.length - first)).map((at) => detailsOf(first + at));
    const text = JSON.stringify(details);
    await packing.at(-PACKS_AT_ONCE);
    run.signal?.throwIfAborted();
    meter.advance(details.length);
    packing.push(packs.add(`details-${first / DETAILS_PER_PACK}`, text));
  }
  const contents: Contents = {
    inventions: byColumn(inventions),
    patents: byColumn(listed),
    companies: companyCards(analysis.companies),
    topics: topicNames(analysis),
    timeline: analysis.timeline,
  };
  void packs.add('contents', JSON.stringify(contents));
  meter.finish();
}

function masthead({ patents, timeline, companies, about }: Analysis): Markup {
  const domains = new Set(patents.map(({ domain }) => domain)).size;
  const owners = companies?.numRows();
  const facts = [
    counted(patents.length, 'patent'),
    timeline && spanOf([timeline.first, timeline.last]),
    domains > 1 && counted(domains, 'domain'),
    owners && `${digits(owners)} ${owners === 1 ? 'company' : 'companies'}`,
  ];
  return html`<p class="brand">Patent Nuggets report</p>
    <h1>${about.settings.data}</h1>
    <p class="facts">
      ${facts.filter(Boolean).join(' · ')}
      ${about.settings.synthetic && html`<strong class="badge">Synthetic data: these patents and companies are made up</strong>`}
    </p>`;
}

/** The whole report as one HTML file that needs no other and no network. */
export async function reportPage(analysis: Analysis, tables: WrittenTable[], run: Run): Promise<string> {
  const packs = new Packs();
  const notes = factsOf(analysis.about.noticeData).length;
  const views = [
    { name: 'patents', title: analysis.core ? 'Core patents' : 'Patents', body: patentsView(analysis, packs) },
    { name: 'topics', title: 'Topics and trends', body: topicsView(analysis, packs) },
    { name: 'companies', title: 'Companies', body: companiesView(analysis, packs) },
    { name: 'trust', title: 'How far to trust it', body: trustView(analysis, packs) },
    { name: 'notes', title: notes > 0 ? `Notes (${notes})` : 'Notes', body: notesView(analysis, tables) },
  ];
  const laterScripts = packs.hasFigures ? [packs.addPlotly()] : [];
  await packPatents(analysis, packs, run);
  const body = html`<header>
      ${masthead(analysis)}
      <nav aria-label="Parts of the report">
        ${views.map(({ name, title }) => html`<a href="#${name}">${title}</a>`)}
      </nav>
    </header>
    <main>
      ${views.map(
        ({ name, title, body }, at) =>
          html`<section data-view="${name}" ${at > 0 && 'hidden'}>
            <h2 class="unseen">${title}</h2>
            ${body}
          </section>`,
      )}
    </main>
    <dialog id="patent" aria-labelledby="patent-title"></dialog>
    <datalist id="company-names"></datalist>
    ${await packs.finish()}`;
  return htmlDocument({
    title: `${analysis.about.settings.data}: patent report`,
    body,
    script: 'report',
    laterScripts,
  });
}
