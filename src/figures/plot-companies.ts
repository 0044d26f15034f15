import type { CompanyStudy, ListOptions, Subject } from '../companies/index.js';
import { ZONES } from '../companies/zones.js';
import { indices } from '../collections/indices.js';
import { checkOptions } from '../options/check-options.js';
import type { Schema } from '../options/schema.js';
import { PHRASE_LIST_OPTIONS, SUBJECTS_OPTION } from './company-options.js';
import {
  FIGURE_OPTIONS,
  buildFigure,
  type Figure,
  type FigureLayout,
  type FigureOptions,
  type Trace,
} from './figure.js';
import { DOMAIN_FIGURE_OPTIONS } from './one-domain.js';
import { companyLabel } from './plot-profiles.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

/** The layout of horizontal bars at y = 0, 1, …, from the top. Labels may repeat. */
function barLayout(labels: string[], barHeight: number, xaxis: FigureLayout['xaxis']): FigureLayout {
  return {
    height: 130 + barHeight * Math.max(labels.length, 3),
    xaxis,
    yaxis: {
      tickvals: indices(labels.length),
      ticktext: labels,
      range: [labels.length - 0.4, -0.6],
      showgrid: false,
      ticklabelstandoff: 6,
    },
    legend: { orientation: 'h', traceorder: 'normal', yref: 'container', y: 0, yanchor: 'bottom' },
  };
}

const bars = (name: string, x: number[], color: string): Trace => ({
  ...{ type: 'bar', orientation: 'h', name, x, y: indices(x.length), marker: { color } },
});

const ZONE_COLORS = [COLORS.faint, '#A9D6F2', COLORS.sky, COLORS.blue];

/** The options of `plotCitationZones`. */
export interface ZonePlotOptions extends FigureOptions {
  /** A bar each. Default: all patents, each category, and the stable and unstable companies. */
  subjects?: Subject[];
}

const ZONE_PLOT_OPTIONS: Schema<ZonePlotOptions> = { ...FIGURE_OPTIONS, subjects: SUBJECTS_OPTION };

/** The share of patents in each citation zone (Jalal et al., Figures 3 to 5). */
export function plotCitationZones(study: CompanyStudy, given: ZonePlotOptions = {}): Figure {
  const options = checkOptions('plotCitationZones', ZONE_PLOT_OPTIONS, given);
  const rows = study.citationZones(options.subjects).objects() as { name: string; patents: number; share: number }[];
  const subjects = indices(rows.length / ZONES.length).map((at) =>
    rows.slice(at * ZONES.length, (at + 1) * ZONES.length),
  );
  const labels = subjects.map((zones) => {
    const patents = zones.reduce((sum, zone) => sum + zone.patents, 0);
    return `${companyLabel(zones[0].name)} (${patents.toLocaleString('en-US')})`;
  });
  const traces = ZONES.map(({ zone, citations }, at) => {
    const shares = subjects.map((zones) => zones[at].share);
    return {
      ...bars(`${zone}: ${citations}`, shares, ZONE_COLORS[at]),
      text: shares.map((share) => (share < 0.06 ? '' : `${Math.round(100 * share)}%`)),
      ...{ textposition: 'inside', insidetextanchor: 'middle', textangle: 0, hovertemplate: '%{x:.1%}' },
    } as Trace;
  });
  const xaxis: FigureLayout['xaxis'] = { title: { text: 'Share of patents' }, tickformat: '.0%', range: [0, 1] };
  const caption =
    rows.length === 0
      ? `There is nothing to draw: ${study.column('highCited') ? 'no company with citation counts is in these groups' : 'no patent has a citation count'}.`
      : 'Patents by their forward citations, with their number in brackets. Older patents have had longer to be cited.';
  const layout: FigureLayout = { ...barLayout(labels, 34, xaxis), barmode: 'stack' };
  return buildFigure({ title: 'Citation zones', caption, source: study, traces, layout }, options);
}

const COMPARISON_OPTIONS: Schema<FigureOptions & ListOptions> = { ...FIGURE_OPTIONS, ...PHRASE_LIST_OPTIONS };

/** Two companies or groups side by side: what sets each apart, and what they share. `top` is 7 by default. */
export function plotComparison(
  study: CompanyStudy,
  first: Subject,
  second: Subject,
  given: FigureOptions & ListOptions = {},
): Figure {
  const options = checkOptions('plotComparison', COMPARISON_OPTIONS, given);
  const compared = study.compare(first, second, { top: options.top ?? 7, words: options.words });
  const names = compared.about.settings as { first: string; second: string };
  const rows = compared.objects() as { rank: number; phrase: string; firstShare: number; secondShare: number }[];
  const traces = [
    bars(
      companyLabel(names.first),
      rows.map(({ firstShare }) => firstShare),
      COLORS.blue,
    ),
    bars(
      companyLabel(names.second),
      rows.map(({ secondShare }) => secondShare),
      COLORS.orange,
    ),
  ].map((trace) => ({ ...trace, hovertemplate: '%{x:.1%}' }) as Trace);
  const xaxis = { title: { text: 'Share of its patents with the catchphrase' }, tickformat: '.1~%' };
  const layout = barLayout(
    rows.map(({ phrase }) => label(phrase)),
    24,
    xaxis,
  );
  layout.shapes = rows.flatMap(({ rank }, at) =>
    rank > 1 || at === 0
      ? []
      : {
          type: 'line',
          xref: 'paper',
          x0: 0,
          x1: 1,
          y0: at - 0.5,
          y1: at - 0.5,
          line: { color: COLORS.grey, width: 1 },
        },
  );
  const caption = `From the top: the phrases most typical of ${names.first}, any others that both use, and those most typical of ${names.second.replace(/\.$/, '')}.`;
  return buildFigure({ title: 'Side by side', caption, source: study, traces, layout }, options);
}

/** The options of `plotEmerging`. */
export interface EmergingPlotOptions extends FigureOptions {
  /** Default: all domains. */
  domain?: string;
  /** How many phrases. Default: 15. */
  top?: number;
}

const EMERGING_PLOT_OPTIONS: Schema<EmergingPlotOptions> = { ...DOMAIN_FIGURE_OPTIONS, top: PHRASE_LIST_OPTIONS.top };

/** The phrases that gain most in the last years. */
export function plotEmerging(study: CompanyStudy, given: EmergingPlotOptions = {}): Figure {
  const options = checkOptions('plotEmerging', EMERGING_PLOT_OPTIONS, given);
  type Row = { domain: string | null; phrase: string } & Record<
    'score' | 'since' | 'earlierUses' | 'recentUses',
    number
  >;
  const rows = (study.emerging.objects() as Row[])
    .filter(({ domain }) => options.domain === undefined || domain === options.domain)
    .sort((a, b) => b.score - a.score)
    .slice(0, options.top ?? 15);
  const mixed = rows.some(({ domain }) => domain !== rows[0].domain);
  const labels = rows.map(({ phrase, domain }) => label(mixed && domain ? `${phrase} (${domain})` : phrase));
  const trace = {
    ...bars(
      '',
      rows.map(({ score }) => score),
      COLORS.sky,
    ),
    text: rows.map(({ recentUses, since, earlierUses }) => `${recentUses} uses since ${since}, ${earlierUses} before`),
    ...{ textposition: 'auto', insidetextanchor: 'start', hovertemplate: '%{x:.1f}' },
  } as Trace;
  const caption =
    rows.length === 0
      ? 'No phrase gains in the last years, or there are no earlier years to compare with.'
      : "Phrases whose share of a domain's catchphrases grows most in its last years. A company counts once a year. Among so many phrases, a strength under about 11 may well be chance.";
  const layout = barLayout(labels, 24, { title: { text: 'Strength of the gain (log-likelihood ratio G²)' } });
  return buildFigure({ title: 'Emerging phrases', caption, source: study, traces: [trace], layout }, options);
}
