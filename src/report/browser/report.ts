/** The script of `report.html`. */
import { setUpCompanies } from './companies.js';
import { setUpCompanyNames } from './company-names.js';
import { fill, find } from './dom.js';
import { setUpFigures } from './figures.js';
import { setUpLandscape, type LandscapeView } from './landscape/landscape.js';
import { setUpPatentDialog } from './patent-dialog.js';
import { setUpPatentList } from './patent-list.js';
import { currentRoute } from './routes.js';
import { setUpTopics } from './topics.js';
import { loadReport, type Entry } from './unpack.js';

function once<Made>(make: () => Promise<Made>): () => Promise<Made> {
  let made: Promise<Made> | undefined;
  return () => (made ??= make());
}

function showView(view: string): void {
  for (const section of document.querySelectorAll<HTMLElement>('[data-view]')) {
    section.hidden = section.dataset.view !== view;
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('header nav a')) {
    link.setAttribute('aria-current', link.hash === `#${view}` ? 'page' : 'false');
  }
}

async function start(): Promise<void> {
  const report = await loadReport();
  const match = setUpCompanyNames(report);
  const showPatents = setUpPatentList(report, match);
  // These views are made when they are first shown.
  const landscape = once(() => setUpLandscape(report, showPatents));
  const topics = once(() => setUpTopics(showPatents));
  const inLandscape = (action: keyof LandscapeView) => async (patent: Entry) => {
    location.hash = 'landscape';
    follow();
    (await landscape())[action](patent);
  };
  const openPatent = setUpPatentDialog(report, {
    showPatents,
    locate: inLandscape('locate'),
    findClosest: inLandscape('findClosest'),
  });
  setUpCompanies(report, match, showPatents);
  setUpFigures();
  const follow = (): void => {
    const { view, position } = currentRoute();
    showView(view);
    if (view === 'landscape') void landscape();
    if (view === 'topics') void topics();
    void openPatent(position === null ? undefined : report.patents[position]);
  };
  addEventListener('hashchange', follow);
  follow();
}

start().catch((error) =>
  fill(find('#patent-count'), `This browser cannot show the report. Try a newer one. (${error})`),
);
