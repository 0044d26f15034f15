import { toRgb } from '../landscape/map/palette.js';
import type { Place } from '../landscape/map/places.js';
import type { Shade } from '../landscape/map/shades.js';
import type { FigureLayout, Trace } from './figure.js';
import type { Frame } from './plot-landscape-frame.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

interface Point extends Place {
  id: string;
  title?: string | null;
}

/** More points than this are drawn by WebGL, and have shorter titles. */
const MANY_POINTS = 6000;
const LEGEND = { size: 11, lineHeight: 20, characterWidth: 6, symbolWidth: 46, most: 28 };

/** A legend under the map, in columns of one width, so that its height is known. */
export function legendOf(shades: Shade<Point>[], width: number): { layout: FigureLayout['legend']; height: number } {
  const longest = Math.min(LEGEND.most, Math.max(0, ...shades.map((shade) => shade.label.length)));
  const fitting = Math.floor(width / (LEGEND.symbolWidth + longest * LEGEND.characterWidth));
  const abreast = Math.max(1, Math.min(fitting, shades.length));
  return {
    layout: {
      ...{ orientation: 'h', x: 0, y: 0, yanchor: 'top', maxheight: 1, font: { size: LEGEND.size } },
      ...{ itemsizing: 'constant', entrywidthmode: 'fraction', entrywidth: 0.98 / abreast },
    },
    height: Math.ceil(shades.length / abreast) * LEGEND.lineHeight,
  };
}

/** A trace for each shade, and rings over them. The more points there are in all, the smaller they are drawn. */
export function tracesOf(shades: Shade<Point>[], marked: Point[], frame: Frame, count: number): Trace[] {
  const isMany = count > MANY_POINTS;
  const size = Math.max(1, Math.min(9, (0.3 * Math.sqrt(frame.width * frame.height) ** 0.8) / count ** 0.33));
  // It goes into the colour, as a marker's own opacity makes a PDF many times larger.
  const opacity = marked.length > 0 ? 0.55 : 0.85;
  const hover = ({ id, title }: Point): string =>
    label(id) + (title ? `<br>${label(title, { most: isMany ? 60 : 180 })}` : '');
  const dots = (points: Point[]): Trace => ({
    type: isMany ? 'scattergl' : 'scatter',
    mode: 'markers',
    x: points.map(({ x }) => x),
    y: points.map(({ y }) => y),
    text: points.map(hover),
  });
  const traces = shades
    .toSorted((a, b) => a.layer - b.layer)
    .map((shade) => ({
      ...dots(shade.points),
      name: label(shade.label, { most: LEGEND.most }),
      legendrank: shades.indexOf(shade),
      hovertemplate: `%{text}<br><b>${label(shade.label)}</b><extra></extra>`,
      marker: {
        color: `rgba(${toRgb(shade.color)},${opacity})`,
        size: Number((size * 1.35 ** Math.max(0, shade.layer)).toFixed(1)),
      },
    }));
  const rings = {
    ...dots(marked),
    showlegend: false,
    hovertemplate: '%{text}<extra></extra>',
    marker: { color: 'white', size: Math.max(7, size + 4), line: { color: COLORS.black, width: 2 } },
  };
  return [...traces, ...(marked.length > 0 ? [rings] : [])] as Trace[];
}
