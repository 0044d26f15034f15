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

export const emsOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + (WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.05), 0.3);

const overlap = (a: PlacedPhrase, b: PlacedPhrase): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

type Weighted = Pick<PlacedPhrase, 'text' | 'weight'>;
type Frame = Pick<PlacedPhrase, 'width' | 'height'>;

/** Moves a box to the first free spot of a spiral from the middle of the frame, and tells whether there is one. */
function findRoom(box: PlacedPhrase, placed: PlacedPhrase[], frame: Frame, turn: number): boolean {
  for (let step = 0; step < SPIRAL_STEPS; step++) {
    // The spiral is cut off at the frame, so that it reaches the corners.
    const reach = (wave: number): number => Math.max(-1, Math.min(1, (Math.SQRT2 * step * wave) / SPIRAL_STEPS));
    box.x = (frame.width + (frame.width - box.width) * reach(Math.cos(turn + step / 8))) / 2;
    box.y = (frame.height + (frame.height - box.height) * reach(Math.sin(turn + step / 8))) / 2;
    if (!placed.some((other) => overlap(box, other))) return true;
  }
  return false;
}

/** Places the phrases, heaviest first. Only those in the smallest letters may be left out for want of room. */
export function layOutCloud(phrases: Weighted[], frame: Frame, random: () => number): PlacedPhrase[] {
  const sorted = phrases.toSorted((a, b) => b.weight - a.weight);
  const [lightest, heaviest] = [sorted.at(-1)?.weight ?? 1, sorted[0]?.weight ?? 1];
  const { least, most } = FONT_SIZES;
  for (let largest = Math.min(most, (least * heaviest) / lightest); ; largest -= 2) {
    const placed: PlacedPhrase[] = [];
    const fits = sorted.every(({ text, weight }) => {
      const rise = (weight - lightest) / (heaviest - lightest) || 0;
      const ems = emsOf(text);
      const size = Math.floor(Math.min(least + rise * Math.max(0, largest - least), frame.width / ems));
      const box = { text, weight, size, x: 0, y: 0, width: size * ems, height: size * LINE_HEIGHT };
      return findRoom(box, placed, frame, 2 * Math.PI * random()) ? placed.push(box) : size <= least;
    });
    if (fits) return placed;
  }
}
