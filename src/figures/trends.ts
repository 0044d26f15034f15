import { checkOptions } from '../options/check-options.js';
import { listOf, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf } from '../tables/result.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { indices } from '../collections/indices.js';
import type { CourseName } from '../trends/courses.js';
import { judgeNoise, type Verdict } from '../trends/noise.js';
import { statesOf } from '../trends/series.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { courseWords } from './plot-courses.js';
import { axesOf, panelLayout, type Panel } from './small-multiples.js';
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
  course?: CourseName | null;
}

interface Level {
  name: string;
  color: string;
}

const MOST_PANELS = 12;
const LEVELS = [
  { name: 'inactive', color: '#BDBDBD' },
  { name: 'active', color: COLORS.sky },
  { name: 'bursty', color: COLORS.vermilion },
];

const FILTER_WORDS: Record<Verdict, string> = {
  kept: 'kept',
  trendless: 'filtered (few levels)',
  jittering: 'filtered (jittering)',
};

/** The lowest level is inactive, the highest bursty and the others active. */
const levelsOf = (states: number): Level[] =>
  indices(states).map((at) => LEVELS[at === 0 ? 0 : at === states - 1 ? 2 : 1]);

const TREND_FIGURE_OPTIONS: Schema<TrendFigureOptions> = {
  ...DOMAIN_FIGURE_OPTIONS,
  topics: listOf(whole('A topic', 0)),
};

/**
 * A panel for each topic, as Hu et al. see it: its yearly counts coloured by level, the level's rate as a line, and
 * the noise filter's verdict. It takes the table that `fitTrends` gives. `plotCourses` shows which topics gain share.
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
  const states = statesOf(trends);
  const method = settingsOf(trends).trend;
  const levels = method === 'mmpp' ? 'MMPP level' : method === 'binning' ? 'bin' : 'level';
  const shown = panels.length < byTopic.size ? ` ${panels.length} of ${byTopic.size} topics are shown.` : '';
  return buildFigure(
    {
      title: 'Topic trends',
      caption:
        `Yearly counts of each topic's signatures, coloured by ${levels}; the line is the level's rate. ` +
        `Under each name is the verdict of the paper's noise filter, which judges these levels and not the topic's ` +
        `share of the field.${shown}${note}`,
      source: trends,
      traces: [
        ...panels.flatMap((rows, panel) => panelTraces(rows, panel, levelsOf(states))),
        ...legendTraces(levelsOf(states)),
      ],
      layout: panelLayout(
        panels.map((rows) => headingOf(rows, states)),
        { measure: 'Count', legend: 'Level', width: options.width },
      ),
      printed: (width) => plotTrends(trends, { ...given, width }),
    },
    options,
  );
}

function panelTraces(rows: TrendRow[], panel: number, styles: Level[]): Trace[] {
  const shared = {
    x: rows.map(({ year }) => year),
    ...axesOf(panel),
    showlegend: false,
  };
  const levels = rows.map(({ level }) => styles[level - 1]);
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

function legendTraces(levels: Level[]): Trace[] {
  return levels.map(({ name, color }, at) => ({
    type: 'scatter',
    mode: 'markers',
    name: `${at + 1}, ${name}`,
    x: [null],
    y: [null],
    marker: { color, symbol: 'square', size: 11 },
  }));
}

function headingOf(rows: TrendRow[], states: number): Panel {
  const { topic, label, course } = rows[0];
  const { verdict } = judgeNoise(
    rows.map(({ level }) => level),
    states,
  );
  return { number: topic, name: label, note: `${course ? `${courseWords(course)} · ` : ''}${FILTER_WORDS[verdict]}` };
}
