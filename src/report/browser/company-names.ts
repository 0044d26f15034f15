import { fill, find } from './dom.js';
import { fold } from './search.js';
import type { Report } from './unpack.js';

const SUGGESTIONS = 30;

/** The company of exactly this name or else all that have the text in a spelling of theirs, largest first. */
export type MatchCompanies = (text: string) => number[];

/** Also suggests names in every company box as the user types. */
export function setUpCompanyNames({ companies }: Report): MatchCompanies {
  const spellings = companies.map(({ name, spellings }) => fold([name, ...spellings].join('\n')));
  const containing = (text: string): number[] => {
    const wanted = fold(text.trim());
    return spellings.flatMap((names, company) => (names.includes(wanted) ? company : []));
  };
  for (const box of document.querySelectorAll<HTMLInputElement>('[list=company-names]')) {
    const suggest = (): void => {
      const options = containing(box.value)
        .slice(0, SUGGESTIONS)
        .map((company) => new Option('', companies[company].name));
      fill(find('#company-names'), options);
    };
    box.addEventListener('focus', suggest);
    box.addEventListener('input', suggest);
  }
  return (text) => {
    const exact = companies.findIndex(({ name }) => name === text);
    return exact >= 0 ? [exact] : containing(text);
  };
}
