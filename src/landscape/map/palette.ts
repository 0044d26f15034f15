/** Colours for a map's areas, chosen so that neighbours differ. */
import { distance, type Place } from './places.js';

/** Red, green and blue, from 0 to 255. */
export type Rgb = [number, number, number];
/** A colour in Ottosson's Oklab, where distance is roughly the difference that the eye sees. */
type Lab = [lightness: number, a: number, b: number];

/** An area's colours, as `#rrggbb`. */
export interface AreaColor {
  /** For its points. */
  fill: string;
  /** A darker shade, for its name. */
  ink: string;
}

/** Lightness, chroma and hue in degrees. The strongest come first, for the largest areas. */
const SHADES = [
  [0.56, 0.15, 252],
  [0.72, 0.16, 58],
  [0.62, 0.13, 160],
  [0.59, 0.19, 22],
  [0.55, 0.17, 305],
  [0.7, 0.115, 210],
  [0.68, 0.17, 350],
  [0.7, 0.16, 128],
  [0.77, 0.15, 90],
  [0.52, 0.1, 55],
  [0.69, 0.13, 285],
  [0.52, 0.085, 205],
  [0.5, 0.17, 355],
  [0.52, 0.12, 138],
  [0.72, 0.14, 32],
  [0.46, 0.15, 275],
  [0.74, 0.13, 172],
  [0.71, 0.125, 245],
  [0.6, 0.115, 102],
  [0.7, 0.15, 320],
  [0.48, 0.14, 32],
  [0.56, 0.05, 255],
  [0.71, 0.08, 68],
  [0.44, 0.11, 322],
].map(([lightness, chroma, hue]): Lab => {
  const angle = (hue * Math.PI) / 180;
  return [lightness, chroma * Math.cos(angle), chroma * Math.sin(angle)];
});
const INK = { lightness: 0.4, chroma: 0.7 };
/** Colours that are this far apart are seldom confused. */
const CONFUSION = 0.1;

function toHex([lightness, a, b]: Lab): string {
  const long = (lightness + 0.39633778 * a + 0.21580376 * b) ** 3;
  const medium = (lightness - 0.10556135 * a - 0.06385417 * b) ** 3;
  const short = (lightness - 0.08948418 * a - 1.29148555 * b) ** 3;
  const channels = [
    4.07674166 * long - 3.30771159 * medium + 0.23096993 * short,
    -1.268438 * long + 2.6097574 * medium - 0.3413194 * short,
    -0.00419609 * long - 0.70341861 * medium + 1.7076147 * short,
  ].map((linear) =>
    Math.min(1, linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : Math.max(0, 12.92 * linear)),
  );
  return `#${channels
    .map((channel) =>
      Math.round(255 * channel)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

export function toRgb(hex: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Rgb;
}

/** How alike each two shades look. Hue counts most, as faint points hide their lightness. */
const LIKENESS = SHADES.map((one) =>
  SHADES.map((other) =>
    Math.exp(-((Math.hypot(0.6 * (one[0] - other[0]), one[1] - other[1], one[2] - other[2]) / CONFUSION) ** 2)),
  ),
);

/** A colour for each area, from its centre. List the largest first. No colour repeats before all 24 are used. */
export function colorAreas(centres: readonly Place[]): AreaColor[] {
  const chosen = centres.map((_, area) => area % SHADES.length);
  const nearness = centres.map((one) => centres.map((other) => 1 / (1e-9 + distance(one, other) ** 3)));
  /** How much an area would clash with the others in a shade, leaving one of them aside. */
  const clash = (area: number, shade: number, aside: number): number =>
    chosen.reduce(
      (total, taken, other) =>
        other === area || other === aside ? total : total + nearness[area][other] * LIKENESS[shade][taken],
      0,
    );
  for (let round = 0; round < 3; round++) {
    for (let one = 0; one < chosen.length; one++) {
      for (let other = one + 1; other < Math.min(chosen.length, one + SHADES.length); other++) {
        const [a, b] = [chosen[one], chosen[other]];
        const gain = clash(one, a, other) + clash(other, b, one) - clash(one, b, other) - clash(other, a, one);
        if (gain > 0) [chosen[one], chosen[other]] = [b, a];
      }
    }
  }
  return chosen.map((shade) => {
    const [, a, b] = SHADES[shade];
    return { fill: toHex(SHADES[shade]), ink: toHex([INK.lightness, INK.chroma * a, INK.chroma * b]) };
  });
}
