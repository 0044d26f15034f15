import { isNarrow, LEAST_WIDTH, type FigureLayout } from './figure.js';
import { label } from './text.js';

/** One of several small charts. */
export interface Panel {
  /** Its heading, as plain text. */
  number?: unknown;
  name?: string | null;
  /** A second line, as Plotly's HTML. */
  note: string;
  /** Laid over its vertical axis. */
  axis?: FigureLayout['yaxis'];
}

interface Grid {
  /** The titles of the horizontal axes, the vertical ones and the legend. */
  across?: string;
  measure?: string;
  legend?: string;
  /** Marks these values on a logarithmic horizontal axis. */
  ticks?: number[];
  /** The figure's, in pixels. */
  width?: number;
}

const PANEL = { height: 175, heading: 42, ticks: 30, gap: 44 };
const CHARACTER_WIDTH = 6.5;
const MARGINS = 84;

const axisNumber = (panel: number): string => (panel === 0 ? '' : String(panel + 1));

/** What places a trace in a panel. */
export const axesOf = (panel: number): { xaxis: string; yaxis: string } => ({
  xaxis: `x${axisNumber(panel)}`,
  yaxis: `y${axisNumber(panel)}`,
});

/** The panels in rows of up to three, with a legend below. */
export function panelLayout(
  panels: Panel[],
  { across: title = 'Year', measure = '', legend = '', ticks, width: pixels = LEAST_WIDTH }: Grid,
): FigureLayout {
  const columns = Math.min(panels.length, panels.length === 4 || isNarrow(pixels) ? 2 : 3);
  const height = Math.ceil(panels.length / columns) * PANEL.height;
  const gap = Math.min(PANEL.gap / (pixels - MARGINS), 0.2);
  const width = (1 + gap) / columns;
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
      domain: [left, Math.min(left + width - gap, 1)],
      anchor: `y${number}`,
      showgrid: false,
      tickformat: 'd',
      ...(ticks && { type: 'log', tickvals: ticks }),
    };
    const up = { domain: [bottom, top], anchor: `x${number}`, rangemode: 'tozero', ...panels[panel].axis };
    return [
      [`xaxis${number}`, { ...small, ...across, ...titled(title, panel >= panels.length - columns) }],
      [`yaxis${number}`, { ...small, ...up, ...titled(measure, panel % columns === 0) }],
    ];
  });
  const most = Math.max(Math.floor((pixels - MARGINS) / CHARACTER_WIDTH / columns), 4);
  const annotations = panels.map(({ number, name, note }, panel) => {
    const heading = label([number, name].filter((part) => part != null).join(': '), { most, width: most + 1 });
    return {
      ...{ x: places[panel].left, y: places[panel].top, xref: 'paper', yref: 'paper' },
      ...{
        xanchor: 'left',
        yanchor: 'bottom',
        align: 'left',
        showarrow: false,
        font: { size: isNarrow(pixels) ? 10 : 12 },
      },
      text: `<b>${heading}</b><br>${note}`,
    };
  });
  return {
    ...Object.fromEntries(axes),
    annotations,
    height: height + (legend ? 60 : 30),
    bargap: 0.1,
    margin: { t: 4, b: legend ? 56 : 26 },
    legend: {
      ...{ orientation: 'h', title: { text: legend }, x: 0, y: 0, yref: 'container', yanchor: 'bottom' },
      ...{ itemclick: false, itemdoubleclick: false },
    },
  };
}
