import { checkOptions } from '../options/check-options.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import type { Quality } from '../topics/quality/recommend.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { axesOf, panelLayout } from './small-multiples.js';
import { COLORS } from './theme.js';

type QualityRow = Quality & { domain?: string; recommended?: boolean };

const MEASURES = [
  { column: 'perplexity', name: 'Held-out perplexity', note: 'lower predicts better' },
  { column: 'npmi', name: 'Coherence (NPMI)', note: 'higher: top words go together' },
  { column: 'diversity', name: 'Diversity', note: 'higher: topics repeat less' },
  { column: 'stability', name: 'Stability', note: 'higher: seeds agree more' },
] as const;

/** The measures of `compareTopicModels` against the number of topics, with the recommended number ringed. */
export function plotTopicQuality(quality: TableLike, given: DomainFigureOptions = {}): Figure {
  const options = checkOptions('plotTopicQuality', DOMAIN_FIGURE_OPTIONS, given);
  const columns = MEASURES.map(({ column }) => column);
  const all = rowsWith<QualityRow>(quality, 'The table of compareTopicModels', ['topics', ...columns]);
  const { domain, note } = pickDomain(
    all.map((row) => row.domain),
    options.domain,
  );
  const rows = all.filter((row) => row.domain === domain).sort((a, b) => a.topics - b.topics);
  const best = rows.filter(({ recommended }) => recommended);
  const measures = MEASURES.filter(({ column }) => rows.some((row) => row[column] !== null));
  const traces = measures.flatMap(({ column }, panel) => {
    const points = (shown: QualityRow[]): object => ({
      ...{ type: 'scatter', x: shown.map(({ topics }) => topics), y: shown.map((row) => row[column]) },
      ...{
        ...axesOf(panel),
        showlegend: false,
        cliponaxis: false,
        hovertemplate: '%{x} topics: %{y:.4~g}<extra></extra>',
      },
    });
    const ring = { symbol: 'circle-open', size: 15, color: COLORS.vermilion, line: { width: 2 } };
    return [
      { ...points(rows), mode: 'lines+markers', line: { color: COLORS.blue } },
      { ...points(best), mode: 'markers', marker: ring },
    ] as Trace[];
  });
  const choice = best.map(({ topics }) => ` The ring marks the recommended number, ${topics}.`).join('');
  return buildFigure(
    {
      title: 'Choosing the number of topics',
      caption: `Means over the seeds.${choice}${note}`,
      source: quality,
      traces,
      layout: panelLayout(
        measures.map(({ name, note }) => ({ name, note, axis: { rangemode: 'normal' } })),
        { across: 'Topics', ticks: rows.map(({ topics }) => topics), width: options.width },
      ),
      printed: (width) => plotTopicQuality(quality, { ...given, width }),
    },
    options,
  );
}
