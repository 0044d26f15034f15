import { glowOf } from '../../../landscape/map/glow.js';
import { toRgb } from '../../../landscape/map/palette.js';
import { element } from '../dom.js';
import type { Camera } from './camera.js';
import type { Coloring } from './colorings.js';
import { extentOf, type Point } from './sheet.js';

const CELLS = 300;
/** It reaches this far beyond the points, as a share of the map's longer side. */
const MARGIN = 0.08;
/** It has faded away at this zoom. */
const LAST_ZOOM = 8;

/** A wash of the points' colours, worked out once and stretched over the map. */
export class Glow {
  private readonly picture = element('canvas', { width: `${CELLS}`, height: `${CELLS}` });
  private readonly corner: [x: number, y: number];
  private readonly side: number;

  constructor(shades: Coloring, isLit: (point: Point) => boolean) {
    const { left, right, bottom, top } = extentOf(shades.flatMap(({ points }) => points));
    const side = (this.side = (1 + 2 * MARGIN) * Math.max(right - left, top - bottom, 1));
    const [x, y] = (this.corner = [(left + right - side) / 2, (bottom + top + side) / 2]);
    const cells = shades.flatMap(({ color, points }) => {
      const rgb = toRgb(color);
      return points.filter(isLit).map((point) => ({
        x: (CELLS * (point.x - x)) / side,
        y: (CELLS * (y - point.y)) / side,
        rgb,
      }));
    });
    const image = new ImageData(CELLS, CELLS);
    if (cells.length > 0) image.data.set(glowOf(cells, (at) => cells[at].rgb, image));
    this.picture.getContext('2d')!.putImageData(image, 0, 0);
  }

  /** `density` is the canvas's pixels for each of the frame's. */
  draw(context: CanvasRenderingContext2D, camera: Camera, density: number): void {
    if (camera.zoom >= LAST_ZOOM) return;
    const [left, top] = camera.toFrame(...this.corner);
    const side = density * camera.scale * this.side;
    context.globalAlpha = 1 - Math.log(camera.zoom) / Math.log(LAST_ZOOM);
    context.drawImage(this.picture, density * left, density * top, side, side);
  }
}
