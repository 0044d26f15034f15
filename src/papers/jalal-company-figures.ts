import type { Category, Stability } from '../companies/categories.js';
import type { CompanyStudy } from '../companies/index.js';
import type { Figure } from '../figures/figure.js';
import { plotCitationZones } from '../figures/plot-companies.js';
import { plotProfiles } from '../figures/plot-profiles.js';
import { plotWordClouds } from '../figures/plot-word-clouds.js';
import { checkOptions } from '../options/check-options.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { choose } from '../run/errors.js';
import { figureExhibit, type Exhibit } from './exhibit.js';
import { Selection } from './jalal-study.js';

/** Each group as a whole, and then its companies. */
const zonesOf =
  (...names: (Category | Stability)[]) =>
  (selection: Selection): Figure => {
    const subjects = names.flatMap((name) => {
      const { companies } = selection.group(name);
      return [{ name: `All of ${name}`, companies }, ...companies];
    });
    return plotCitationZones(selection.study, { subjects, title: `Citation zones: ${names.join(' and ')}` });
  };

/** The largest company of each group that the paper shows, or else the largest of all. */
function clouds(selection: Selection, seed?: number): Figure {
  const groups = (['Stable', 'Unstable', 'PeakLate', 'MonInc'] as const)
    .map((name) => selection.group(name))
    .filter(({ companies }) => companies.length > 0);
  if (groups.length === 0) return plotWordClouds(selection.study, selection.rows[0]?.company ?? [], { seed });
  const title = `Catchphrases by year, a company a row: ${groups.map(({ name }) => name).join(', ')}`;
  return plotWordClouds(
    selection.study,
    groups.map(({ companies }) => companies[0]),
    { seed, title },
  );
}

const FIGURES = {
  2: ({ study, segments }: Selection): Figure => plotProfiles(study, { panels: segments }),
  3: zonesOf('PeakLate', 'MonInc'),
  4: zonesOf('Stable', 'Unstable'),
  5: zonesOf('Others'),
  6: clouds,
};

/** One of Jalal et al.'s Figures 2 to 6, of the same companies as `jalalCompanyTable`. */
export function jalalCompanyFigure(
  study: CompanyStudy,
  number: keyof typeof FIGURES,
  options: { seed?: number } = {},
): Exhibit {
  const { seed } = checkOptions('jalalCompanyFigure', { seed: RUN_OPTIONS.seed }, options);
  choose('figure of the company study', String(number), FIGURES);
  return figureExhibit(number, FIGURES[number](new Selection(study), seed));
}
