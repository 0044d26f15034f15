import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import { counted, digits } from '../../wording/counts.js';
import type { MatchCompanies } from './company-names.js';
import { fill, find } from './dom.js';
import { exportCsv } from './export-csv.js';
import { PagedTable } from './paged-table.js';
import { patentColumns, TEXT_SCORE } from './patent-columns.js';
import { createSearch } from './search.js';
import type { Entry, Report } from './unpack.js';

const FILTERS = ['search', 'company', 'from', 'to', 'domain', 'area', 'topic', 'emerging'] as const;
const SWITCHES = {
  inForce: ({ status }: Entry) => status === 'in force',
  overlooked: ({ invention }: Entry) => invention.overlooked,
};
type Filters = Record<(typeof FILTERS)[number], string>;

/** Goes to the list with these filters and no others. */
export type ShowPatents = (filters: Partial<Filters>) => void;

const PAGE_SIZE = 25;

const control = (name: string): HTMLInputElement => find(`#filters [name=${name}]`);

function offer(name: string, choices: [value: string, label: string][]): void {
  fill(
    control(name),
    new Option('Any', ''),
    choices.map(([value, label]) => new Option(label, value)),
  );
  control(name).closest('label')!.hidden = choices.length < 2;
}

/** Each area, and under it its subareas. The value of area 2's subarea 7 is "2.7". */
function areaChoices({ areas, subareas }: Report): [string, string][] {
  const isMixed = areas.some(({ domain }) => domain !== areas[0].domain);
  const parts = groupBy(indices(subareas.length), (subarea) => subareas[subarea].area);
  return areas.flatMap(({ label, domain }, area): [string, string][] => [
    [`${area}`, isMixed ? `${label} (${domain})` : label],
    ...(parts.get(area)!.length > 1 ? parts.get(area)! : []).map((subarea): [string, string] => [
      `${area}.${subarea}`,
      `\u2003${subareas[subarea].label}`,
    ]),
  ]);
}

function offerChoices(report: Report): void {
  const { inventions, patents, topics, companies, emerging } = report;
  const distinct = (name: 'year' | 'domain'): [string, string][] =>
    [...new Set(patents.map((patent) => patent[name]))]
      .filter((value) => value !== null)
      .sort()
      .map((value) => [`${value}`, `${value}`]);
  for (const name of ['from', 'to']) offer(name, distinct('year'));
  offer('domain', distinct('domain'));
  offer(
    'topic',
    topics.map((label, topic) => [`${topic}`, label]),
  );
  offer('area', areaChoices(report));
  offer(
    'emerging',
    emerging.map(({ phrase }, at) => [`${at}`, phrase]),
  );
  control('company').closest('label')!.hidden = companies.length === 0;
  control('inForce').closest('label')!.hidden = patents.every(({ status }) => status === null);
  control('overlooked').closest('label')!.hidden = !inventions.some(({ overlooked }) => overlooked);
}

function testsOf(filters: Filters, report: Report, match: MatchCompanies): ((patent: Entry) => boolean)[] {
  const { company, from, to, domain, topic, emerging } = filters;
  const owners = new Set(company ? match(company) : []);
  const [area, subarea] = filters.area.split('.').map(Number);
  const users = new Set(emerging ? report.emerging[Number(emerging)].patents : []);
  const tests: [chosen: string, test: (patent: Entry) => boolean][] = [
    [company, (patent) => patent.companies.some((owner) => owners.has(owner))],
    [from, ({ year }) => year !== null && year >= Number(from)],
    [to, ({ year }) => year !== null && year <= Number(to)],
    [domain, (patent) => patent.domain === domain],
    [filters.area, (patent) => (subarea === undefined ? patent.area === area : patent.subarea === subarea)],
    [emerging, ({ position }) => users.has(position)],
    [topic, (patent) => patent.topic === Number(topic)],
  ];
  const switched = Object.entries(SWITCHES).filter(([name]) => control(name).checked);
  return [...tests.filter(([chosen]) => chosen), ...switched].map(([, test]) => test);
}

/** Such as "50 inventions in 57 of 1,200 patents". */
function sayCount(inventions: number, patents: number, all: number, isFiltered: boolean): string {
  if (patents === 0) return 'No patent matches.';
  const grouped = inventions < patents ? `${counted(inventions, 'invention')} in ` : '';
  return `${grouped}${isFiltered ? `${digits(patents)} of ` : ''}${counted(all, 'patent')}`;
}

/** Brings the list to life: search, filters, order and export. An invention is shown if any of its patents passes. */
export function setUpPatentList(report: Report, match: MatchCompanies): ShowPatents {
  const [form, count] = [find<HTMLFormElement>('#filters'), find('#patent-count')];
  const frame = { table: find('#patent-table'), pager: find('#patent-pages'), pageSize: PAGE_SIZE };
  let passing = report.patents.map(() => true);
  const passes = ({ position }: Entry): boolean => passing[position];
  const table = new PagedTable(report.inventions, patentColumns(report, passes), frame);
  const shownPatents = (): Entry[] => table.shown.flatMap(({ records }) => records.filter(passes));
  const search = createSearch(report);
  let latest: Promise<void>;
  let requests = 0;

  async function applyFilters(): Promise<void> {
    const request = ++requests;
    const filters = Object.fromEntries(FILTERS.map((name) => [name, control(name).value.trim()])) as Filters;
    const tests = testsOf(filters, report, match);
    control('emerging').closest('label')!.hidden = !filters.emerging;
    if (filters.search) {
      fill(count, 'Searching…');
      tests.push(await search(filters.search));
      if (request !== requests) return;
    }
    passing = report.patents.map((patent) => tests.every((test) => test(patent)));
    table.filter(({ records }) => records.some(passes));
    const shown = passing.filter(Boolean).length;
    fill(count, sayCount(table.shown.length, shown, passing.length, tests.length > 0));
    find('#clear').hidden = tests.length === 0;
    find<HTMLButtonElement>('#export').disabled = shown === 0;
  }

  function setFilters(filters: Partial<Filters>): void {
    for (const name of FILTERS) control(name).value = filters[name] ?? '';
    for (const name of Object.keys(SWITCHES)) control(name).checked = false;
    latest = applyFilters();
  }

  offerChoices(report);
  const sort = fill(
    control('sort'),
    table.columns.map(({ heading }) => new Option(heading)),
  );
  sort.closest('label')!.hidden = table.columns.length < 2;
  const sortBy = (wanted: string): void =>
    table.sort(table.columns.find(({ heading }) => heading === wanted) ?? table.columns[0]);
  table.onSort = (heading) => (sort.value = heading);
  table.sort(table.columns[0]);
  latest = applyFilters();

  form.addEventListener('input', ({ target }) => {
    if (target === control('overlooked')) sortBy(control('overlooked').checked ? TEXT_SCORE : '');
    if (target === sort) sortBy(sort.value);
    else latest = applyFilters();
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  // The text is unpacked while the user is still typing.
  control('search').addEventListener('focus', () => search(''), { once: true });
  find('#clear').addEventListener('click', () => {
    setFilters({});
    count.focus();
  });
  find('#export').addEventListener('click', () => latest.then(() => exportCsv(shownPatents(), report)));
  return (filters) => {
    setFilters(filters);
    location.hash = 'patents';
    requestAnimationFrame(() => count.focus());
  };
}
