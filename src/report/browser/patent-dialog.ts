import { digits } from '../../wording/counts.js';
import type { Details } from '../packed.js';
import { outOfHundred, standingOf } from '../wording.js';
import { aside, bullets, element, fill, find, type Child } from './dom.js';
import { highlight } from './highlight.js';
import { CERTAINTIES, citedTimes, marksOf, patentLinks, restsOn } from './invention.js';
import type { LandscapeView } from './landscape/landscape.js';
import type { ShowPatents } from './patent-list.js';
import { currentRoute } from './routes.js';
import { loadDetails, numberOf, ownersOf, type Entry, type Invention, type Report } from './unpack.js';

/** Where a patent's dialog leads. */
interface Ways extends LandscapeView {
  showPatents: ShowPatents;
}

/** The parts of the text score, and what each measures. */
const PARTS = [
  ['influence', 'Influence (how far later patents take up its language)'],
  ['novelty', 'Novelty (how far it differs from earlier patents)'],
] as const;

const section = (heading: string, ...content: Child[]): Child =>
  element('section', {}, element('h3', {}, heading), content);

function factsOf(patent: Entry, { date, maintenance }: Details, report: Report): string {
  const [status, years] = maintenance?.split('-') ?? [];
  return [
    numberOf(patent),
    date ?? patent.year,
    ...ownersOf(patent, report),
    patent.domain,
    citedTimes(patent),
    patent.status,
    status && (status === 'paid' ? `${years}-year fee paid` : `lapsed after ${years} years`),
  ]
    .filter(Boolean)
    .join(' · ');
}

function verdictOn(invention: Invention, { reasons }: Details, { inventions }: Report): Child {
  const { rank, certainty } = invention;
  return section(
    rank === null ? 'Not ranked' : `Invention ${digits(rank)} of ${digits(inventions.length)} in the core list`,
    marksOf(invention),
    bullets(reasons, 'reasons'),
    certainty && aside(`${restsOn(invention)}. ${CERTAINTIES[certainty].join(': ')}.`),
  );
}

function textScoreOf(patent: Entry, { cautions }: Details): Child {
  const { standing, year } = patent;
  const parts = PARTS.map(
    ([part, label]) => patent[part] !== null && `${label}: ${outOfHundred(patent[part])} out of 100.`,
  );
  return (
    (standing !== null || cautions.length > 0) &&
    section(
      'Its text score, from text and dates alone',
      standing !== null &&
        bullets([`${standingOf(standing)} of the patents of ${year}.`, ...parts.filter(Boolean)], 'parts'),
      cautions.length > 0 && element('p', { class: 'callout unknown' }, cautions.join(' ')),
    )
  );
}

function closest(side: 'earlier' | 'later', others: Details['earlier'], report: Report): Child {
  if (!others) return null;
  const patents = others.map((other) => (typeof other === 'string' ? other : report.patents[other]));
  return section(
    `Closest ${side} patents`,
    others.length > 0 ? patentLinks(patents, side, report) : aside('None in this data.'),
  );
}

function contentOf(
  patent: Entry,
  [details, shared]: Details[],
  report: Report,
  { showPatents, locate, findClosest }: Ways,
): Child {
  const { text, field, phrases } = details;
  const [markedTitle, markedText] = highlight([patent.title ?? numberOf(patent), text], phrases);
  const { topic, area, subarea, invention } = patent;
  const isDivided = report.subareas.filter((part) => part.area === area).length > 1;
  const others = [...invention.records.filter((record) => record !== patent), ...shared.elsewhere];
  const shortcut = (label: string, filters: Parameters<ShowPatents>[0]): Child =>
    element('button', { class: 'chip', click: () => showPatents(filters) }, label);
  return [
    element('h2', { id: 'patent-title', tabindex: '-1' }, markedTitle),
    element('p', { class: 'aside' }, factsOf(patent, details, report)),
    element(
      'div',
      { class: 'toolbar' },
      element('button', { class: 'quiet', click: () => findClosest(patent) }, 'Find the closest patents'),
      area !== null && element('button', { class: 'quiet', click: () => locate(patent) }, 'Show on the map'),
    ),
    shared.reasons.length > 0 && verdictOn(invention, shared, report),
    field
      ? section(field[0].toUpperCase() + field.slice(1), element('p', { class: 'text' }, markedText))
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
    area !== null &&
      section(
        'Area',
        element(
          'div',
          { class: 'area' },
          shortcut(report.areas[area].label, { area: `${area}` }),
          isDivided && [' › ', shortcut(report.subareas[subarea!].label, { area: `${area}.${subarea}` })],
        ),
      ),
    topic !== null && section('Main topic', shortcut(report.topics[topic], { topic: `${topic}` })),
    others.length > 0 && section('Other records of this invention', patentLinks(others, 'records', report)),
    textScoreOf(patent, details),
    element(
      'div',
      { class: 'pair' },
      closest('earlier', details.earlier, report),
      closest('later', details.later, report),
    ),
  ];
}

/** Gives the function that opens a patent over the page, or closes the open one. */
export function setUpPatentDialog(report: Report, ways: Ways): (patent?: Entry) => Promise<void> {
  const dialog = find<HTMLDialogElement>('#patent');
  let wanted: Entry | undefined;
  dialog.addEventListener('close', () => {
    if (wanted && !dialog.open) location.hash = currentRoute().view;
  });
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
  return async (patent) => {
    wanted = patent;
    if (!patent) return dialog.close();
    const details = await Promise.all([patent, patent.invention.records[0]].map(loadDetails));
    if (wanted !== patent) return;
    const close = element('button', { class: 'quiet close', click: () => dialog.close() }, 'Close');
    fill(dialog, element('article', {}, close, contentOf(patent, details, report, ways)));
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    find('#patent-title').focus();
  };
}
