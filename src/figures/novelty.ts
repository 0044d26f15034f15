import { timelineOf } from '../corpus/timeline.js';
import { checkOptions } from '../options/check-options.js';
import { InputError } from '../run/errors.js';
import { counted, digits } from '../wording/counts.js';
import { settingsOf } from '../tables/result.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

interface RankedRow {
  id: string;
  title?: string | null;
  domain?: string;
  year: number;
  percentile: number;
  standing?: number;
  novelty: number;
  influence: number;
}

const MARKED = 20;
const MOST_POINTS = 3000;

/**
 * Each patent's novelty against its influence, coloured by year, with the best-ranked marked. It takes the table that
 * `rankPatents` gives, by a method that has those two parts.
 */
export function plotNoveltyInfluence(ranked: TableLike, given: DomainFigureOptions = {}): Figure {
  const options = checkOptions('plotNoveltyInfluence', DOMAIN_FIGURE_OPTIONS, given);
  const all = rowsWith<RankedRow>(ranked, 'The ranking', ['id', 'year', 'percentile', 'novelty', 'influence']);
  const { domain, note } = pickDomain(
    all.map((row) => row.domain),
    options.domain,
  );
  const scored = all
    .filter((row) => row.domain === domain && row.novelty != null && row.influence != null)
    .sort((a, b) => (b.standing ?? b.percentile) - (a.standing ?? a.percentile));
  if (scored.length === 0) {
    throw new InputError(
      "No patent of this ranking has a novelty and an influence. Rank by a method that gives them, such as 'MGTF'.",
    );
  }
  const stride = Math.ceil(scored.length / MOST_POINTS);
  const best = scored.slice(0, MARKED);
  const drawn = scored.filter((_, at) => at < MARKED || at % stride === 0);
  const { method, keepStrayYears } = settingsOf(ranked);
  const timeline = timelineOf(
    scored.map(({ year }) => year),
    keepStrayYears === true,
  );
  const places = new Set(scored.map(({ novelty, influence }) => `${novelty} ${influence}`)).size;
  const caption = [
    `${digits(scored.length)} patents${method ? ` scored by ${method}` : ''}`,
    places < scored.length / 2 ? `, which share ${counted(places, 'distinct point')}` : '',
    stride > 1 ? `; one in ${stride} is drawn` : '',
    `. Rings mark the ${best.length} that rank highest.${note}`,
  ].join('');
  const colorbar = { title: { text: 'Year' }, thickness: 14, outlinewidth: 0, tickformat: 'd' };
  const traces: Trace[] = [
    {
      ...points(drawn),
      text: drawn.map(({ id }) => label(id)),
      hovertemplate: '%{text} (%{marker.color})<extra></extra>',
      marker: {
        color: drawn.map(({ year }) => year),
        cmin: timeline?.first,
        cmax: timeline?.last,
        colorscale: 'Viridis',
        colorbar,
        size: 6,
        opacity: 0.7,
      },
    },
    {
      ...points(best),
      text: best.map(({ id, year, title }) => `${label(id)} (${label(year)})<br>${label(title ?? '')}`),
      hovertemplate: '%{text}<extra></extra>',
      marker: { symbol: 'circle-open', color: COLORS.vermilion, size: 13, line: { width: 2 } },
    },
  ];
  const layout = { showlegend: false, xaxis: { title: { text: 'Novelty' } }, yaxis: { title: { text: 'Influence' } } };
  return buildFigure({ title: 'Novelty against influence', caption, source: ranked, traces, layout }, options);
}

function points(rows: RankedRow[]): { type: 'scatter'; mode: 'markers'; x: number[]; y: number[] } {
  return { type: 'scatter', mode: 'markers', x: rows.map((row) => row.novelty), y: rows.map((row) => row.influence) };
}
