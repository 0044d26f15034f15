import type { CompanyStudy, ListOptions, Subject } from '../companies/index.js';
import { createRandom, deriveSeed } from '../compute/random.js';
import { groupBy } from '../collections/group-by.js';
import { checkOptions } from '../options/check-options.js';
import { listOf, whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import type { Schema } from '../options/schema.js';
import { layOutCloud } from './cloud-layout.js';
import { PHRASE_LIST_OPTIONS } from './company-options.js';
import {
  buildFigure,
  HEIGHTLESS_OPTIONS,
  LEAST_WIDTH,
  type Figure,
  type FigureLayout,
  type FigureOptions,
  type Trace,
} from './figure.js';
import { escapeText, shorten } from './text.js';
import { COLORS } from './theme.js';

/** A cloud's size is fixed in pixels, as its letters are, so the figure's height follows from the number of clouds. */
export interface CloudOptions extends Omit<FigureOptions, 'height'>, Pick<ListOptions, 'words'> {
  /** A cloud each. Default: the first, middle and last of the years in which the subject has enough patents. */
  years?: number[];
  /** The most phrases in a cloud. Default: 25. */
  top?: number;
  /** Fixes the layout. Default: 1. */
  seed?: number;
}

interface Row {
  name: string;
  year: number;
  phrase: string;
  patents: number;
  share: number;
}

const CLOUD = { leastWidth: 200, height: 270, heading: 40, gap: 12 };
const MARGIN = 12;

const patentsOf = ([{ patents, share }]: Row[]): number => Math.round(patents / share);

function chooseYears(rows: Row[], minPatents: number, years?: number[]): Row[][] {
  const all = [...groupBy(rows, ({ year }) => year).values()];
  if (years) return all.filter(([{ year }]) => years.includes(year));
  const full = all.filter((cloud) => patentsOf(cloud) >= minPatents);
  const from = full.length >= 3 ? full : all;
  return from.filter((_, at) => [0, from.length >> 1, from.length - 1].includes(at));
}

const CLOUD_OPTIONS: Schema<CloudOptions> = {
  ...HEIGHTLESS_OPTIONS,
  ...PHRASE_LIST_OPTIONS,
  years: listOf(whole('A year', 0)),
  seed: RUN_OPTIONS.seed,
};

/** Word clouds of a company's catchphrases, year by year (Jalal et al., Figure 6). No two phrases overlap. */
export function plotWordClouds(study: CompanyStudy, subjects: Subject | Subject[], given: CloudOptions = {}): Figure {
  const options = checkOptions('plotWordClouds', CLOUD_OPTIONS, given);
  const { top = 25, words, seed = 1, width = LEAST_WIDTH } = options;
  const plotWidth = width - 2 * MARGIN;
  const fitting = Math.floor((plotWidth + CLOUD.gap) / (CLOUD.leastWidth + CLOUD.gap));
  const columns = Math.max(1, Math.min(fitting, Math.max(3, options.years?.length ?? 0)));
  const frame = { width: (plotWidth + CLOUD.gap) / columns - CLOUD.gap, height: CLOUD.height };
  const rowHeight = CLOUD.heading + CLOUD.height;

  // Each subject starts a new row.
  let cell = 0;
  const clouds = [subjects].flat().flatMap((subject) => {
    const rows = study.phrasesByYear(subject, { top, words }).objects() as Row[];
    cell = columns * Math.ceil(cell / columns);
    return chooseYears(rows, study.about.settings.minPatents as number, options.years).map((phrases) => {
      const [row, column] = [Math.floor(cell / columns), cell++ % columns];
      return { phrases, left: column * (frame.width + CLOUD.gap), top: row * rowHeight + CLOUD.heading };
    });
  });
  const plotHeight = Math.max(1, Math.ceil(cell / columns)) * rowHeight;

  const traces = clouds.map(({ phrases, left, top }): Trace => {
    const weighted = phrases.map(({ phrase, patents }) => ({ text: shorten(phrase, 40), weight: patents }));
    const placed = layOutCloud(weighted, frame, createRandom(deriveSeed(seed, phrases[0].year)));
    const colorOf = (size: number): string => (size >= 19 ? COLORS.vermilion : size >= 13 ? COLORS.blue : '#555555');
    return {
      ...{ type: 'scatter', mode: 'text', text: placed.map(({ text }) => escapeText(text)) },
      ...{ x: placed.map(({ x }) => left + x), y: placed.map(({ y }) => top + y) },
      textfont: { size: placed.map(({ size }) => size), color: placed.map(({ size }) => colorOf(size)) },
      ...{
        customdata: placed.map(({ weight }) => weight),
        hovertemplate: '%{text}: %{customdata} patents<extra></extra>',
      },
    };
  });
  const layout: FigureLayout = {
    ...{ width, height: plotHeight + MARGIN, margin: { l: MARGIN, r: MARGIN, t: 0, b: MARGIN }, showlegend: false },
    xaxis: { visible: false, fixedrange: true, range: [0, plotWidth] },
    yaxis: { visible: false, fixedrange: true, range: [plotHeight, 0] },
    shapes: clouds.map(({ left, top }) => ({
      ...{ type: 'rect', x0: left, x1: left + frame.width, y0: top, y1: top + frame.height },
      line: { color: COLORS.faint, width: 1 },
    })),
    annotations: clouds.map(({ phrases, left, top }) => ({
      text: `${escapeText(shorten(phrases[0].name, Math.floor(frame.width / 8)))}<br><b>${phrases[0].year}</b> (${patentsOf(phrases)})`,
      align: 'left',
      ...{ x: left, y: top, xanchor: 'left', yanchor: 'bottom', showarrow: false, font: { size: 12 } },
    })),
  };
  const caption =
    clouds.length === 0
      ? study.numRows() === 0
        ? 'No patent has an assignee.'
        : 'There are no such phrases in these years.'
      : "The larger a phrase in its cloud, the more of that year's patents have it. Their number is in brackets.";
  const printed = (width: number): Figure => plotWordClouds(study, subjects, { ...given, width });
  return buildFigure(
    { title: 'Catchphrases by year', caption, source: study, traces, layout, printed },
    { ...options, height: undefined },
  );
}
