import type { Data, Layout } from 'plotly.js-dist-min';
import { checkOptions } from '../options/check-options.js';
import { between, text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import type { Result } from '../tables/result.js';
import { rememberPrinted } from './redraw.js';
import { drawable, escapeText, wrapLines } from './text.js';
import { THEME } from './theme.js';

/** One Plotly trace. */
export type Trace = Data;
/** A Plotly layout, which is laid over the theme. */
export type FigureLayout = Partial<Layout>;

/** A Plotly spec as plain data. Change `data` or `layout` freely before `show` or `saveFigure`. */
export interface Figure {
  /** As plain text. The layout draws it. */
  title: string;
  /** What the figure shows and from which data, as plain text. The layout draws it under the title. */
  caption: string;
  data: Trace[];
  layout: FigureLayout;
  /** Its width on paper, if `forPrint` made it. */
  millimetres?: number;
}

/** Options that every `plot…` function takes. */
export interface FigureOptions {
  /** Replaces the title. */
  title?: string;
  /** What the caption calls the data. Default: the name that the table recorded when it was made. */
  dataName?: string;
  /** In pixels. Default: 900 in saved pictures, and the width of the page elsewhere. */
  width?: number;
  /** Of the plot with its axes, in pixels. The title and caption come on top. */
  height?: number;
}

/** The options of figures whose height follows from their content. */
export const HEIGHTLESS_OPTIONS: Schema<Omit<FigureOptions, 'height'>> = {
  title: text,
  dataName: text,
  width: between('The width in pixels', 100, 20_000),
};

export const FIGURE_OPTIONS: Schema<FigureOptions> = {
  ...HEIGHTLESS_OPTIONS,
  height: between('The height in pixels', 10, 20_000),
};

/** What `createFigure` dresses in the theme. */
export interface FigureParts {
  /** Plain text. */
  title: string;
  /** Plain text in whole sentences. A last one that names the data is added. */
  caption: string;
  /** The data's name, or a result or model whose `about` records it. */
  source: unknown;
  traces: Trace[];
  /** `margin.t` is room between the caption and the plot, such as for the titles of subplots. */
  layout?: FigureLayout;
  /** Draws the figure again for print, at a width in pixels. Only a figure that places things by hand needs it. */
  printed?: (width: number) => Figure;
}

export const DEFAULT_WIDTH = 900;
/** A figure with no width of its own follows its page down to this one, and is scaled below it. */
export const LEAST_WIDTH = 720;
const DEFAULT_HEIGHT = 420;
const CAPTION = { size: 12, lineHeight: 16, characterWidth: 6.2, color: '#555555' };
const TITLE_HEIGHT = 44;
const BLANK: FigureLayout = {
  height: 24,
  margin: { t: 0, b: 0 },
  xaxis: { visible: false },
  yaxis: { visible: false },
  showlegend: false,
  annotations: [{ text: 'Nothing to draw', showarrow: false, xref: 'paper', yref: 'paper', x: 0.5, y: 0.5 }],
};

/** Whether a width is that of a journal's single column, or near it. */
export const isNarrow = (width = DEFAULT_WIDTH): boolean => width < 600;

const headingHeight = (captionLines: number): number => TITLE_HEIGHT + captionLines * CAPTION.lineHeight;

/** A figure in the package's theme, whose caption names its data wherever it is shown or saved. */
export function createFigure(parts: FigureParts, options: FigureOptions = {}): Figure {
  return dress(parts, checkOptions('createFigure', FIGURE_OPTIONS, options));
}

/** `createFigure` for the plots, which have checked their options. With nothing to draw, it says so under the heading. */
export function buildFigure(parts: FigureParts, options: FigureOptions): Figure {
  const { annotations, images } = parts.layout ?? {};
  const isBlank = parts.traces.every((trace) => (trace as { x?: unknown[] }).x?.length === 0);
  return dress(
    isBlank && !annotations?.length && !images?.length ? { ...parts, layout: structuredClone(BLANK) } : parts,
    options,
  );
}

function dress(parts: FigureParts, options: FigureOptions): Figure {
  const { layout = {} } = parts;
  const title = options.title ?? parts.title;
  const caption = `${parts.caption} Data: ${options.dataName ?? dataNameOf(parts.source)}.`.trim();
  const width = options.width ?? layout.width;
  const lines = wrapLines(caption, Math.floor((width ?? LEAST_WIDTH) / CAPTION.characterWidth) - 4);
  const heading = headingHeight(lines.length);
  const figure: Figure = {
    title,
    caption,
    data: parts.traces,
    layout: {
      ...layout,
      template: { layout: structuredClone(THEME) },
      width,
      height: heading + (options.height ?? layout.height ?? DEFAULT_HEIGHT),
      margin: { l: 60, r: 24, b: 50, ...layout.margin, t: heading + (layout.margin?.t ?? 12) },
      title: {
        text: `<b>${escapeText(title)}</b>`,
        font: { size: 16 },
        // Plotly sets a subtitle of one line lower than a longer one, so there are always two.
        subtitle: {
          text: `${lines.map(escapeText).join('<br>')}<br> `,
          font: { size: CAPTION.size, color: CAPTION.color },
        },
        x: 0,
        y: 1,
        xanchor: 'left',
        yanchor: 'top',
        pad: { l: 12, t: 12 },
      },
    },
  };
  if (parts.printed) rememberPrinted(figure, parts.printed);
  return figure;
}

/** The figure with no title or caption in its picture, for a page that sets them as text. */
export function withoutHeading(figure: Figure): Figure {
  const { title, height = DEFAULT_HEIGHT, margin, ...layout } = figure.layout;
  const lines = title?.subtitle?.text?.match(/<br>/g)?.length;
  // Only `buildFigure` sets room aside for a heading.
  const heading = figure.caption && !figure.millimetres && margin?.t ? headingHeight(lines ?? 0) : 0;
  const top = Math.max(0, (margin?.t ?? 12) - heading);
  return { ...figure, layout: { ...layout, height: height - heading, margin: { ...margin, t: top } } };
}

/** The name of the data behind a result or a model. A name stands for itself. */
export function dataNameOf(source: unknown): string {
  const name = typeof source === 'string' ? source : (source as Partial<Result> | null)?.about?.settings.data;
  return typeof name === 'string' ? name : 'an unnamed table';
}

/** Whether a value is a figure or any other Plotly spec. */
export function isFigure(value: unknown): value is Figure {
  const { data, layout } = (value ?? {}) as Partial<Figure>;
  return Array.isArray(data) && typeof layout === 'object' && layout !== null;
}

/** The Plotly spec as JSON text that is safe inside a `<script>`. Fractions keep seven digits, as tensors do. */
export function toPlotlyJson({ data, layout }: Figure): string {
  const config = { responsive: true, displaylogo: false, typesetMath: false, showSendToCloud: false };
  return JSON.stringify({ data, layout, config }, (_, value: unknown) => {
    if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
    if (typeof value === 'string') return drawable(value);
    return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value;
  }).replaceAll('<', '\\u003c');
}
