import type { ColorScale, Layout } from 'plotly.js-dist-min';

/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, and neutrals. */
export const COLORS = {
  blue: '#0072B2',
  orange: '#E69F00',
  green: '#009E73',
  vermilion: '#D55E00',
  sky: '#56B4E9',
  purple: '#CC79A7',
  black: '#222222',
  grey: '#8C8C8C',
  faint: '#E4E4E4',
} as const;

const { blue, orange, green, vermilion, sky, purple, black, grey, faint } = COLORS;
const SERIES = [blue, orange, green, vermilion, sky, purple, black, grey];
const DASHES = ['solid', 'dash', 'dot', 'dashdot'] as const;
const SYMBOLS = ['circle', 'square', 'diamond', 'triangle-up', 'x'] as const;

/** How the series with this number, from 0, is drawn. Past eight series the colours repeat and the rest differs. */
export function seriesStyle(series: number): {
  color: string;
  dash: (typeof DASHES)[number];
  symbol: (typeof SYMBOLS)[number];
} {
  return {
    color: SERIES[series % SERIES.length],
    dash: DASHES[Math.floor(series / SERIES.length) % DASHES.length],
    symbol: SYMBOLS[series % SYMBOLS.length],
  };
}

/** For amounts, from light to dark. */
const SEQUENTIAL: ColorScale = [
  [0, '#F3F8FC'],
  [0.5, sky],
  [1, '#00456B'],
];

/** For values on either side of a midpoint, which `zmid` or `cmid` sets. */
export const DIVERGING: ColorScale = [
  [0, vermilion],
  [0.5, '#F7F7F7'],
  [1, blue],
];

const axis = {
  automargin: true,
  gridcolor: faint,
  linecolor: grey,
  zeroline: false,
  ticklabelstandoff: 3,
  title: { standoff: 8, font: { size: 13 } },
};

/** What every figure's layout starts from. The axis settings reach all subplots. */
export const THEME: Partial<Layout> = {
  font: { family: 'Helvetica, Arial, "Liberation Sans", sans-serif', size: 13, color: black },
  colorway: SERIES,
  colorscale: { sequential: SEQUENTIAL, diverging: DIVERGING },
  paper_bgcolor: 'white',
  plot_bgcolor: 'white',
  // Keeps text such as the id "007" a label.
  autotypenumbers: 'strict',
  hoverlabel: { align: 'left', namelength: -1 },
  legend: { title: { font: { size: 13 } } },
  xaxis: axis,
  yaxis: axis,
};
