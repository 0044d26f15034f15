import { groupBy } from '../collections/group-by.js';
import { colorAreas } from '../landscape/map/palette.js';
import { densestPart, type Place } from '../landscape/map/places.js';
import { shadeByCompany, shadeByScore, shadeByYear, withRest, type Shade } from '../landscape/map/shades.js';
import { checkOptions } from '../options/check-options.js';
import { oneOf, satisfying } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import { counted, digits } from '../wording/counts.js';
import { buildFigure, DEFAULT_WIDTH, type Figure, type FigureLayout } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { frameAround } from './plot-landscape-frame.js';
import { glowImage } from './plot-landscape-glow.js';
import { nameAreas, type Named } from './plot-landscape-names.js';
import { legendOf, tracesOf } from './plot-landscape-points.js';
import { COLORS } from './theme.js';

/** The options of `plotLandscape`. */
export interface LandscapeFigureOptions extends DomainFigureOptions {
  /** What the points' colours tell. Default: `'area'`. */
  color?: 'area' | 'year' | 'company' | 'score';
  /** Which names are written on the map, and coloured. Default: `'areas'`. */
  level?: 'areas' | 'subareas';
  /**
   * Patents to mark: their ids, or a table with an `id` column, such as the hits of a search. Without a `domain`, one
   * that has some of them is drawn.
   */
  highlight?: readonly string[] | TableLike;
}

interface MappedRow extends Place {
  id: string;
  kind?: string | null;
  domain?: string;
  area: number | null;
  label: string | null;
  subarea: number | null;
  sublabel: string | null;
  areaName?: string | null;
  subareaName?: string | null;
  invention?: string | null;
  title?: string | null;
  year?: number | null;
  company?: string | null;
  score?: number | null;
}

/** The record that stands for an invention, and all its records. */
type Point = MappedRow & { records: MappedRow[] };
type Area = Named & Shade<Point>;

const LEVELS = {
  areas: { number: 'area', label: 'label', name: 'areaName' },
  subareas: { number: 'subarea', label: 'sublabel', name: 'subareaName' },
} as const;

const COLORINGS = {
  area: { says: '', shade: (points: Point[], areas: Area[]) => withRest(areas, points, 'In no area') },
  year: {
    says: ' Colours are periods with about as many inventions in each.',
    shade: (points: Point[]) => shadeByYear(points, ({ year }) => year ?? null),
  },
  company: {
    says: ' Colours mark the companies with the most inventions.',
    shade: (points: Point[]) =>
      shadeByCompany(points, ({ records }) => records.flatMap(({ company }) => company || [])),
  },
  score: {
    says: ' Colours mark the highest scores of the core list.',
    shade: (points: Point[]) => shadeByScore(points, ({ score }) => score ?? null),
  },
};

const LANDSCAPE_FIGURE_OPTIONS: Schema<LandscapeFigureOptions> = {
  ...DOMAIN_FIGURE_OPTIONS,
  color: oneOf('colouring', COLORINGS),
  level: oneOf('level', LEVELS),
  highlight: satisfying('a list of ids or a table', (value) => typeof value === 'object'),
};

const MARGIN = 6;

/**
 * The map of a landscape: a point for each invention, with the areas' names written on it. It takes what
 * `mapLandscape` gives, or any table with its columns, such as a filtered one.
 *
 * @example plotLandscape(landscape, { color: 'year', highlight: hits })
 */
export function plotLandscape(landscape: TableLike, given: LandscapeFigureOptions = {}): Figure {
  const options = checkOptions('plotLandscape', LANDSCAPE_FIGURE_OPTIONS, given);
  const { color = 'area', level = 'areas', width = DEFAULT_WIDTH } = options;
  const { number, label } = LEVELS[level];
  const all = rowsWith<MappedRow>(landscape, 'The landscape', ['id', number, label, 'x', 'y']);
  const placed = all.filter(({ x, y }) => Number.isFinite(x) && Number.isFinite(y));
  if (placed.length === 0) throw new InputError('There is nothing to draw: no patent has a place on the map.');
  const ids = idsOf(options.highlight ?? []);
  const wanted = options.domain ?? placed.find(({ id }) => ids.has(String(id)))?.domain;
  const { domain, note } = pickDomain(
    placed.map((row) => row.domain),
    wanted,
  );
  const points = pointsOf(placed.filter((row) => row.domain === domain));
  const areas = areasOf(points, level);
  const shades = COLORINGS[color].shade(points, areas);
  const colored = shades.filter(({ layer }) => layer >= 0);
  if (colored.length === 0 && color !== 'area') {
    throw new InputError(`Too few patents on the map have a ${color} to colour by. Choose another \`color\`.`);
  }
  const { marked, markNote } = findMarked(points, ids);

  const legend = legendOf(color === 'area' ? [] : shades, width);
  const below = legend.height + MARGIN;
  const frame = frameAround(points, width - 2 * MARGIN, options.height && Math.max(1, options.height - below - MARGIN));
  const named = color === 'area' ? areas : areas.map((area) => ({ ...area, ink: COLORS.black }));
  const annotations = nameAreas(named, marked, frame);
  const [corner, opposite] = frame.corners;
  const layout: FigureLayout = {
    width,
    height: frame.height + MARGIN + below,
    margin: { l: MARGIN, r: MARGIN, t: MARGIN, b: below, autoexpand: false },
    xaxis: { visible: false, range: [corner.x, opposite.x] },
    yaxis: { visible: false, range: [opposite.y, corner.y], scaleanchor: 'x' },
    showlegend: color !== 'area',
    legend: legend.layout,
    hovermode: 'closest',
    images: [glowImage(shades.every(({ layer }) => layer <= 0) ? shades : withRest([], points, ''), frame)],
    annotations,
  };
  const unnamed = areas.length - annotations.length;
  const caption = [
    `${counted(points.length, 'invention')} in ${counted(areas.length, number)}. `,
    'Each lies near those that resemble it; long distances mean little.',
    COLORINGS[color].says,
    markNote,
    unnamed > 0 ? ` There is no room to name ${digits(unnamed)} of the ${level}.` : '',
    note,
  ].join('');
  const traces = tracesOf(shades, marked, frame, points.length);
  const printed = (width: number): Figure => plotLandscape(landscape, { ...given, width });
  return buildFigure({ title: 'Map of the landscape', caption, source: landscape, traces, layout, printed }, options);
}

function pointsOf(rows: MappedRow[]): Point[] {
  return [...groupBy(rows, ({ id, invention, x, y }) => `${invention ?? id} ${x} ${y}`).values()].map((records) => ({
    ...(records.find(({ id, invention }) => id === invention) ?? records[0]),
    records,
  }));
}

/** Largest first. */
function areasOf(points: Point[], level: keyof typeof LEVELS): Area[] {
  const { number, label, name } = LEVELS[level];
  const groups = [
    ...groupBy(
      points.filter((point) => point[number] != null),
      (point) => point[number] as number,
    ),
  ]
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || a - b)
    .map(([, members]) => members);
  return colorAreas(groups.map(densestPart)).map(({ fill, ink }, at) => {
    const [first] = groups[at];
    const short = String(first[label] ?? first[number]);
    // A label that was changed in the table wins over the name that was made for it.
    const full = first[name]?.startsWith(`${short}, `) ? first[name] : short;
    return { label: full, color: fill, ink, points: groups[at], layer: 0 };
  });
}

function idsOf(highlight: readonly string[] | TableLike): Set<string> {
  if (Array.isArray(highlight) && highlight.every((item) => typeof item !== 'object'))
    return new Set(highlight.map(String));
  return new Set(
    rowsWith<MappedRow>(highlight as TableLike, 'The table to `highlight`', ['id']).map(({ id }) => String(id)),
  );
}

/** The points of the patents to highlight, each under the record that was asked for. */
function findMarked(points: Point[], ids: Set<string>): { marked: MappedRow[]; markNote: string } {
  if (ids.size === 0) return { marked: [], markNote: '' };
  const found = points.map(({ records }) => records.filter(({ id }) => ids.has(String(id))));
  const { size } = new Set(found.flat().map(({ id }) => id));
  if (size === 0) throw new InputError(`None of the ids in \`highlight\`, such as "${[...ids][0]}", is on this map.`);
  const missing = size < ids.size ? `, of the ${digits(ids.size)} asked for` : '';
  return {
    marked: found.flatMap((records) => records[0] ?? []),
    markNote: ` Rings mark ${counted(size, 'patent')}${missing}.`,
  };
}
