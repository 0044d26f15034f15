import { groupBy } from '../collections/group-by.js';
import type { Landscape } from '../landscape/landscape.js';
import { checkOptions } from '../options/check-options.js';
import { listOf, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { TopicModel } from '../topics/model.js';
import type { CourseName } from '../trends/courses.js';
import { findCourses } from '../trends/find-courses.js';
import { buildFigure, type Figure, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { axesOf, panelLayout, type Panel } from './small-multiples.js';
import { escapeText } from './text.js';
import { COLORS } from './theme.js';

/** The options of `plotCourses`. */
export interface CourseFigureOptions extends DomainFigureOptions {
  /** The areas of a landscape to draw. Default: the first 24, which are the largest. */
  areas?: number[];
  /** The same for the topics of a model. */
  topics?: number[];
}

interface CourseRow {
  domain?: string;
  area?: number;
  topic?: number;
  label?: string | null;
  year: number;
  count: number;
  volume: number;
  rate: number;
  course: CourseName;
}

const COURSE_FIGURE_OPTIONS: Schema<CourseFigureOptions> = {
  ...DOMAIN_FIGURE_OPTIONS,
  areas: listOf(whole('An area', 0)),
  topics: listOf(whole('A topic', 0)),
};

const MOST_PANELS = 24;
/** A year is thin if it has fewer patents than this, and under a quarter of the fullest year's. */
const FULL_VOLUME = 30;
const COURSE_COLORS: Partial<Record<CourseName, string>> = {
  rising: COLORS.blue,
  falling: COLORS.vermilion,
  peaked: COLORS.purple,
  dipped: COLORS.green,
};

const colorOf = (course: CourseName): string => COURSE_COLORS[course] ?? '#555555';
const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;
const shareOf = ({ count, volume }: CourseRow): number | null => (volume > 0 ? count / volume : null);

/** A course in its colour. */
export const courseWords = (course: CourseName): string =>
  `<span style="color:${colorOf(course)}">share ${escapeText(course)}</span>`;

function panelOf(rows: CourseRow[], isFull: (row: CourseRow) => boolean): Panel {
  const { area, topic, label, course } = rows[0];
  const rates = rows.map(({ rate }) => rate);
  const turn = course === 'peaked' ? [Math.max(...rates)] : course === 'dipped' ? [Math.min(...rates)] : [];
  const told = course in COURSE_COLORS ? [rates[0], ...turn, rates[rates.length - 1]] : [rates[0]];
  const top = Math.max(...rates, ...rows.filter(isFull).map((row) => shareOf(row) ?? 0));
  return {
    number: area ?? topic,
    name: label,
    note: `${courseWords(course)}: ${told.map(percent).join(' → ')}`,
    axis: { range: [0, 1.1 * top || 1], tickformat: '.1~%' },
  };
}

function panelTraces(rows: CourseRow[], panel: number, isFull: (row: CourseRow) => boolean): Trace[] {
  const shared = { x: rows.map(({ year }) => year), ...axesOf(panel), showlegend: false };
  return [
    {
      ...{ ...shared, type: 'bar', y: rows.map(shareOf) },
      marker: { color: rows.map((row) => (isFull(row) ? '#B8C4CC' : '#E9EDF0')), line: { width: 0 } },
      customdata: rows.map(({ count, volume, rate }) => [count, volume, rate]),
      hovertemplate:
        '%{x}: %{y:.1%}, %{customdata[0]:,.0f} of %{customdata[1]:,}<br>Modelled: %{customdata[2]:.1%}<extra></extra>',
    },
    {
      ...{ ...shared, type: 'scatter', mode: 'lines', y: rows.map(({ rate }) => rate), hoverinfo: 'skip' },
      line: { shape: 'hvh', color: colorOf(rows[0].course), width: 2 },
    },
  ] as Trace[];
}

function drawCourses(courses: TableLike, options: CourseFigureOptions): Figure {
  const all = rowsWith<CourseRow>(courses, 'The table of courses', ['year', 'count', 'volume', 'rate', 'course']);
  if (all.length === 0) throw new InputError('There are no courses to draw. They need patents with a year or a date.');
  const { domain, note } = pickDomain(
    all.map((row) => row.domain),
    options.domain,
  );
  const [part, other] = 'area' in all[0] ? (['area', 'topic'] as const) : (['topic', 'area'] as const);
  if (options[`${other}s`]) throw new InputError(`These are courses of ${part}s. Choose among them with \`${part}s\`.`);
  const own = all.filter((row) => row.domain === domain);
  const byPart = groupBy(own, (row) => row[part]);
  const panels = (options[`${part}s`] ?? [...byPart.keys()].slice(0, MOST_PANELS)).map((number) => {
    const rows = byPart.get(number);
    if (!rows) throw new InputError(`There is no ${part} ${number} to draw among the ${byPart.size} ${part}s.${note}`);
    return rows.toSorted((a, b) => a.year - b.year);
  });
  const enough = Math.min(FULL_VOLUME, own.reduce((most, { volume }) => Math.max(most, volume), 0) / 4);
  const isFull = ({ volume }: CourseRow): boolean => volume >= enough;
  const thin = own.some((row) => row.volume > 0 && !isFull(row))
    ? ` Years with fewer than ${Math.ceil(enough)} are pale, and may run off the scale.`
    : '';
  const shown = panels.length < byPart.size ? ` ${panels.length} of ${byPart.size} ${part}s are shown.` : '';
  return buildFigure(
    {
      title: `The course of each ${part}`,
      caption:
        `Bars are the ${part}'s share of each year's ${part === 'area' ? 'inventions' : 'patents'}. The line is the ` +
        `modelled share, which moves only where the change is too large for chance.${thin}${shown}${note}`,
      source: courses,
      traces: panels.flatMap((rows, panel) => panelTraces(rows, panel, isFull)),
      layout: panelLayout(
        panels.map((rows) => panelOf(rows, isFull)),
        { measure: 'Share', width: options.width },
      ),
      printed: (width) => drawCourses(courses, { ...options, width }),
    },
    options,
  );
}

/**
 * A panel for each area or topic: its share of each year, the modelled share and its course. It takes a landscape, or
 * the table of `landscape.courses()` or `findCourses`. Given a model, it first finds the courses, so await it.
 *
 * @example show(plotCourses(landscape));
 * @example show(await plotCourses(model, { topics: [1, 2, 5] }));
 */
export function plotCourses(courses: Landscape | TableLike, options?: CourseFigureOptions): Figure;
export function plotCourses(model: TopicModel, options?: CourseFigureOptions): Promise<Figure>;
export function plotCourses(
  source: Landscape | TableLike | TopicModel,
  given: CourseFigureOptions = {},
): Figure | Promise<Figure> {
  const options = checkOptions('plotCourses', COURSE_FIGURE_OPTIONS, given);
  if (source instanceof TopicModel) return findCourses(source).then((courses) => drawCourses(courses, options));
  return drawCourses((source as Partial<Landscape> | null)?.courses?.() ?? source, options);
}
