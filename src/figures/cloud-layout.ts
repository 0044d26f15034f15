/** A phrase's place in a cloud: the centre and size of its box, and its font size, all in pixels. */
export interface PlacedPhrase {
  text: string;
  weight: number;
  size: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

const FONT_SIZES = { least: 10, most: 24 };
const LINE_HEIGHT = 1.25;
const SPIRAL_STEPS = 3000;

/** Widths in ems that neither Helvetica and its clones nor the wider DejaVu Sans exceed. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [/[ ijl.,']/, 0.32],
  [/[ftr/-]/, 0.42],
  [/[ckvsxyz]/, 0.6],
  [/[a-lnopqu0-9]/, 0.64],
];

const emsOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + (WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.05), 0.3);

const overlap = (a: PlacedPhrase, b: PlacedPhrase): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * Places phrases, heaviest first, each at the first free spot of a spiral from the middle of the frame. Those that find
 * no room are left out. The area of a phrase's letters grows with its weight.
 */
export function layOutCloud(
  phrases: { text: string; weight: number }[],
  frame: { width: number; height: number },
  random: () => number,
): PlacedPhrase[] {
  const sorted = phrases.toSorted((a, b) => b.weight - a.weight);
  const [lightest, heaviest] = [sorted.at(-1), sorted[0]].map((phrase) => Math.sqrt(phrase?.weight ?? 0));
  const placed: PlacedPhrase[] = [];
  for (const { text, weight } of sorted) {
    const rise = heaviest > lightest ? (Math.sqrt(weight) - lightest) / (heaviest - lightest) : 0.25;
    const ems = emsOf(text);
    const size = Math.floor(
      Math.min(FONT_SIZES.least + rise * (FONT_SIZES.most - FONT_SIZES.least), frame.width / ems),
    );
    const box = { text, weight, size, x: 0, y: 0, width: size * ems, height: size * LINE_HEIGHT };
    const turn = 2 * Math.PI * random();
    for (let step = 0; step < SPIRAL_STEPS; step++) {
      // The spiral is cut off at the frame, so that it reaches the corners.
      const reach = (wave: number): number => Math.max(-1, Math.min(1, (Math.SQRT2 * step * wave) / SPIRAL_STEPS));
      box.x = (frame.width + (frame.width - box.width) * reach(Math.cos(turn + step / 8))) / 2;
      box.y = (frame.height + (frame.height - box.height) * reach(Math.sin(turn + step / 8))) / 2;
      if (placed.some((other) => overlap(box, other))) continue;
      placed.push(box);
      break;
    }
  }
  return placed;
}
