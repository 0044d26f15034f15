import { checkOptions } from '../options/check-options.js';
import { listOf, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf } from '../tables/result.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { judgeNoise } from '../trends/noise.js';
import { buildFigure, type Figure, type FigureLayout, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

/** The options of `plotTrends`. */
export interface TrendFigureOptions extends DomainFigureOptions {
  /** The topics to draw. Default: the first 12, which are the largest. */
  topics?: number[];
}

interface TrendRow {
  domain?: string;
  topic: number;
  label?: string | null;
  year: number;
  count: number;
  level: number;
  rate: number;
}

const MOST_PANELS = 12;
const PANEL = { height: 175, heading: 42, ticks: 30, gap: 0.06 };
const LEVELS = [
  { name: 'inactive', color: '#BDBDBD' },
  { name: 'active', color: COLORS.sky },
  { name: 'bursty', color: COLORS.vermilion },
];

const TREND_FIGURE_OPTIONS: Schema<TrendFigureOptions> = {
  ...DOMAIN_FIGURE_OPTIONS,
  topics: listOf(whole('A topic', 0)),
};

/**
 * A panel for each topic: its yearly counts coloured by level, the level's rate as a line, and the noise filter's
 * verdict. It takes the table that `fitTrends` gives.
 *
 * @example plotTrends(await fitTrends(model), { topics: [1, 2, 5] })
 */
export function plotTrends(trends: TableLike, given: TrendFigureOptions = {}): Figure {
  const options = checkOptions('plotTrends', TREND_FIGURE_OPTIONS, given);
  const all = rowsWith<TrendRow>(trends, 'The table of trends', ['topic', 'year', 'count', 'level', 'rate']);
  const { domain, note } = pickDomain(
    all.map((row) => row.domain),
    options.domain,
  );
  const byTopic = groupBy(
    all.filter((row) => row.domain === domain),
    (row) => row.topic,
  );
  const panels = (options.topics ?? [...byTopic.keys()].slice(0, MOST_PANELS)).map((topic) => {
    const rows = byTopic.get(topic);
    if (!rows) throw new InputError(`There is no topic ${topic} to draw: the table has ${byTopic.size} topics.`);
    return rows.toSorted((a, b) => a.year - b.year);
  });
  const method = settingsOf(trends).trend;
  const levels = method === 'mmpp' ? 'MMPP level' : method === 'binning' ? 'bin' : 'level';
  const shown = panels.length < byTopic.size ? ` ${panels.length} of ${byTopic.size} topics are shown.` : '';
  return buildFigure(
    {
      title: 'Topic trends',
      caption:
        `Yearly counts of each topic's signatures, coloured by ${levels}; the line is the level's rate. ` +
        `The noise filter's verdict is under each topic's name.${shown}${note}`,
      source: trends,
      traces: [...panels.flatMap(panelTraces), ...legendTraces()],
      layout: gridLayout(panels),
    },
    options,
  );
}

const axisNumber = (panel: number): string => (panel === 0 ? '' : String(panel + 1));

function panelTraces(rows: TrendRow[], panel: number): Trace[] {
  const shared = {
    x: rows.map(({ year }) => year),
    xaxis: `x${axisNumber(panel)}`,
    yaxis: `y${axisNumber(panel)}`,
    showlegend: false,
  };
  const levels = rows.map(({ level }) => LEVELS[level - 1]);
  return [
    {
      ...shared,
      type: 'bar',
      y: rows.map(({ count }) => count),
      marker: { color: levels.map(({ color }) => color), line: { width: 0 } },
      customdata: levels.map(({ name }) => name),
      hovertemplate: '%{x}: %{y:,}, %{customdata}<extra></extra>',
    },
    {
      ...shared,
      type: 'scatter',
      mode: 'lines',
      y: rows.map(({ rate }) => rate),
      line: { shape: 'hvh', color: COLORS.black, width: 1.2 },
      hoverinfo: 'skip',
    },
  ] as Trace[];
}

function legendTraces(): Trace[] {
  return LEVELS.map(({ name, color }, at) => ({
    type: 'scatter',
    mode: 'markers',
    name: `${at + 1}, ${name}`,
    x: [null],
    y: [null],
    marker: { color, symbol: 'square', size: 11 },
  }));
}

function gridLayout(panels: TrendRow[][]): FigureLayout {
  const columns = panels.length === 4 ? 2 : Math.min(panels.length, 3);
  const rowCount = Math.ceil(panels.length / columns);
  const height = rowCount * PANEL.height;
  const width = (1 + PANEL.gap) / columns;
  const places = panels.map((_, panel) => ({
    left: (panel % columns) * width,
    top: 1 - (Math.floor(panel / columns) * PANEL.height + PANEL.heading) / height,
  }));
  const axes = places.flatMap(({ left, top }, panel) => {
    const number = axisNumber(panel);
    const bottom = Math.max(top - (PANEL.height - PANEL.heading - PANEL.ticks) / height, 0);
    const small = { tickfont: { size: 11 }, nticks: 5, automargin: false };
    const titled = (text: string, outer: boolean): object => (outer ? { title: { text, font: { size: 12 } } } : {});
    const across = {
      domain: [left, Math.min(left + width - PANEL.gap, 1)],
      anchor: `y${number}`,
      showgrid: false,
      tickformat: 'd',
    };
    const up = { domain: [bottom, top], anchor: `x${number}`, rangemode: 'tozero' };
    return [
      [`xaxis${number}`, { ...small, ...across, ...titled('Year', panel >= panels.length - columns) }],
      [`yaxis${number}`, { ...small, ...up, ...titled('Count', panel % columns === 0) }],
    ];
  });
  const annotations = panels.map((rows, panel) => {
    const { verdict } = judgeNoise(rows.map(({ level }) => level));
    const name = label([rows[0].topic, rows[0].label].filter((part) => part != null).join(': '), {
      most: 114 / columns,
      width: 114,
    });
    const outcome = verdict === 'kept' ? `<span style="color:${COLORS.blue}">kept</span>` : `filtered as ${verdict}`;
    const place = {
      x: places[panel].left,
      y: places[panel].top,
      xref: 'paper',
      yref: 'paper',
      xanchor: 'left',
      yanchor: 'bottom',
    };
    return { ...place, text: `<b>${name}</b><br>${outcome}`, align: 'left', showarrow: false, font: { size: 12 } };
  });
  return {
    ...Object.fromEntries(axes),
    annotations,
    height: height + 60,
    bargap: 0.1,
    margin: { t: 4, b: 56 },
    legend: {
      orientation: 'h',
      title: { text: 'Level' },
      x: 0,
      y: 0,
      yref: 'container',
      yanchor: 'bottom',
      itemclick: false,
      itemdoubleclick: false,
    },
  };
}
