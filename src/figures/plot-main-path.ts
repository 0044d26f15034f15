import { checkOptions } from '../options/check-options.js';
import { InputError } from '../run/errors.js';
import { isMissing } from '../store/cell-text.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { buildFigure, isNarrow, type Figure, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { escapeText, label, shorten } from './text.js';
import { COLORS } from './theme.js';

interface Step {
  id: string;
  title?: string | null;
  abstract?: string | null;
  year: number | null;
  domain?: string | null;
  assignee?: string | null;
  mainPathStep: number | null;
  mainPathWeight: number;
}

const ROW_HEIGHT = 26;
/** A longer path has its steps numbered instead of named. */
const MOST_NAMED = 60;
const [LEAST_SIZE, FULL_SIZE] = [5, 24];

const percent = (share: number): string => (share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`);

/**
 * The main path of a panel from `computeIndicators`: its patents from the first down, each at its year, and sized by the
 * share of all citation paths that pass through it. A patent without a title is named by an `abstract` column, if you
 * add one.
 *
 * @example show(plotMainPath(await computeIndicators(patents)))
 */
export function plotMainPath(panel: TableLike, given: DomainFigureOptions = {}): Figure {
  const options = checkOptions('plotMainPath', DOMAIN_FIGURE_OPTIONS, given);
  const onPaths = rowsWith<Step>(panel, 'The panel', ['id', 'year', 'mainPathStep', 'mainPathWeight']).filter(
    ({ mainPathStep }) => !isMissing(mainPathStep),
  );
  if (onPaths.length === 0) {
    throw new InputError(
      'There is no main path to draw. It needs patents that cite each other, in a "references" column.',
    );
  }
  const domainOf = ({ domain }: Step): string => domain ?? '(no domain)';
  const { domain, note } = pickDomain(onPaths.map(domainOf), options.domain);
  // Records that differ only in kind share a step, which the earliest stands for.
  const steps = onPaths
    .filter((step) => domainOf(step) === domain)
    .sort((a, b) => Number(a.mainPathStep) - Number(b.mainPathStep) || (a.year ?? Infinity) - (b.year ?? Infinity))
    .filter((step, at, all) => step.mainPathStep !== all[at - 1]?.mainPathStep)
    .map((step) => ({ ...step, title: step.title ?? step.abstract }));
  const places = steps.map(({ mainPathStep }) => mainPathStep as number);
  const isNamed = steps.length <= MOST_NAMED;
  const isDated = steps.every(({ year }) => !isMissing(year));
  const years = steps.map(({ year }) => year as number);
  const most = isNarrow(options.width) ? 18 : 44;
  const trace: Trace = {
    type: 'scatter',
    mode: isNamed ? 'text+lines+markers' : 'lines+markers',
    x: isDated ? years : places,
    y: places,
    text: steps.map(({ mainPathWeight }) => escapeText(percent(mainPathWeight))),
    textposition: 'top right',
    textfont: { size: 11 },
    hovertext: steps.map(({ id, year, title, assignee, mainPathWeight }) =>
      [[id, year].filter(Boolean).join(', '), title, assignee, `${percent(mainPathWeight)} of all paths`]
        .flatMap((line) => (line ? label(line) : []))
        .join('<br>'),
    ),
    hoverinfo: 'text',
    cliponaxis: false,
    line: { color: COLORS.grey, width: 1.5 },
    marker: {
      color: COLORS.blue,
      opacity: 1,
      size: steps.map(({ mainPathWeight }) => Math.max(LEAST_SIZE, FULL_SIZE * Math.sqrt(mainPathWeight))),
    },
  };
  const names = steps.map(({ id, title }) =>
    escapeText(title ? `${shorten(title, most)} (${shorten(id, 20)})` : shorten(id, most)),
  );
  return buildFigure(
    {
      title: 'The main path of citations',
      caption:
        'Each patent cites the one above it. Of all chains of citations in the files, this has the largest sum of ' +
        `search path counts. A patent's size and figure give the share of all chains that pass through it.${note}`,
      source: panel,
      traces: [trace],
      layout: {
        height: 80 + ROW_HEIGHT * Math.min(Math.max(steps.length, 4), MOST_NAMED),
        showlegend: false,
        margin: { r: 44 },
        xaxis: {
          title: { text: isDated ? 'Year' : 'Step' },
          tickformat: 'd',
          ...(Math.max(...years) - Math.min(...years) < 6 && { dtick: 1 }),
        },
        yaxis: {
          range: [places[places.length - 1] + 0.6, places[0] - 1],
          ...(isNamed ? { tickvals: places, ticktext: names, tickfont: { size: 11 } } : { title: { text: 'Step' } }),
        },
      },
      printed: (width) => plotMainPath(panel, { ...given, width }),
    },
    options,
  );
}
