/** The script of `report.html`. */
import { setUpCompanies } from './companies.js';
import { setUpCompanyNames } from './company-names.js';
import { fill, find } from './dom.js';
import { setUpFigures } from './figures.js';
import { setUpPatentDialog } from './patent-dialog.js';
import { setUpPatentList } from './patent-list.js';
import { currentRoute } from './routes.js';
import { setUpTopics } from './topics.js';
import { loadReport } from './unpack.js';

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
  const openPatent = setUpPatentDialog(report, showPatents);
  setUpCompanies(report, match, showPatents);
  setUpTopics(showPatents);
  setUpFigures();
  const follow = (): void => {
    const { view, position } = currentRoute();
    showView(view);
    void openPatent(position === null ? undefined : report.patents[position]);
  };
  addEventListener('hashchange', follow);
  follow();
}

start().catch((error) =>
  fill(find('#patent-count'), `This browser cannot show the report. Try a newer one. (${error})`),
);
