import { digits } from '../../wording/counts.js';
import type { Details } from '../packed.js';
import { standingOf } from '../wording.js';
import { aside, bullets, element, fill, find, type Child } from './dom.js';
import { highlight } from './highlight.js';
import type { ShowPatents } from './patent-list.js';
import { currentRoute, patentLink } from './routes.js';
import { loadDetails, numberOf, ownersOf, type Entry, type Report } from './unpack.js';

const section = (heading: string, ...content: Child[]): Child =>
  element('section', {}, element('h3', {}, heading), content);

function factsOf(patent: Entry, { date, maintenance }: Details, report: Report): string {
  const [status, years] = maintenance?.split('-') ?? [];
  return [
    numberOf(patent),
    date ?? patent.year,
    ...ownersOf(patent, report),
    patent.domain,
    patent.citations !== null && `cited ${patent.citations === 1 ? 'once' : `${digits(patent.citations)} times`}`,
    status && (status === 'paid' ? `${years}-year fee paid` : `lapsed after ${years} years`),
  ]
    .filter(Boolean)
    .join(' · ');
}

function closest(side: 'earlier' | 'later', others: Details['earlier'], report: Report): Child {
  const line = (other: number | string): Child => {
    if (typeof other === 'string') return [other, aside('In the reference set')];
    const patent = report.patents[other];
    const facts = [numberOf(patent), patent.year, ...ownersOf(patent, report)];
    return [patentLink(patent, currentRoute().view), aside(facts.join(' · '))];
  };
  if (!others) return null;
  const list = others.length > 0 ? bullets(others.map(line), `links ${side}`) : aside('None in this data.');
  return section(`Closest ${side} patents`, list);
}

function contentOf(patent: Entry, details: Details, report: Report, showPatents: ShowPatents): Child {
  const { text, field, phrases, reasons, cautions } = details;
  const { standing, year, topic } = patent;
  const shortcut = (label: string, filters: Parameters<ShowPatents>[0]): Child =>
    element('button', { class: 'chip', click: () => showPatents(filters) }, label);
  return [
    element('h2', { id: 'patent-title', tabindex: '-1' }, highlight(patent.title ?? numberOf(patent), phrases)),
    element('p', { class: 'aside' }, factsOf(patent, details, report)),
    field
      ? section(field[0].toUpperCase() + field.slice(1), element('p', { class: 'text' }, highlight(text, phrases)))
      : element('p', {}, 'The data has only its title.'),
    phrases.length > 0 &&
      section(
        'Catchphrases',
        bullets(
          phrases.map((phrase) => shortcut(phrase, { search: `"${phrase}"` })),
          'chips',
          'ol',
        ),
      ),
    topic !== null && section('Main topic', shortcut(report.topics[topic], { topic: `${topic}` })),
    (standing !== null || reasons.length > 0) &&
      section(
        standing === null ? 'Its score' : `Why it is in the ${standingOf(standing).toLowerCase()} of ${year}`,
        reasons.length > 0 ? bullets(reasons, 'reasons') : aside('This scorer gives no reasons.'),
        cautions.length > 0 && element('p', { class: 'callout unknown' }, cautions.join(' ')),
      ),
    element(
      'div',
      { class: 'pair' },
      closest('earlier', details.earlier, report),
      closest('later', details.later, report),
    ),
  ];
}

/** Gives the function that opens a patent over the page, or closes the open one. */
export function setUpPatentDialog(report: Report, showPatents: ShowPatents): (patent?: Entry) => Promise<void> {
  const dialog = find<HTMLDialogElement>('#patent');
  let wanted: Entry | undefined;
  dialog.addEventListener('close', () => {
    if (wanted && !dialog.open) location.hash = currentRoute().view;
  });
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
  return async (patent) => {
    wanted = patent;
    if (!patent) return dialog.close();
    const details = await loadDetails(patent);
    if (wanted !== patent) return;
    const close = element('button', { class: 'quiet close', click: () => dialog.close() }, 'Close');
    fill(dialog, element('article', {}, close, contentOf(patent, details, report, showPatents)));
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    find('#patent-title').focus();
  };
}
