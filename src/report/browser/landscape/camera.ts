/** A part of the map, in its own units. */
export interface Extent {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const MOST_ZOOM = 200;
/** Pixels left free around the whole map. */
const MARGIN = 24;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Which part of a map a frame shows. At a zoom of 1 it shows all, and it never leaves the map. */
export class Camera {
  width = 1;
  height = 1;
  zoom = 1;
  private x = 0;
  private y = 0;
  private whole: Extent = { left: -1, right: 1, bottom: -1, top: 1 };

  constructor(private readonly onMove: () => void) {}

  /** Pixels for each unit of the map. */
  get scale(): number {
    return this.zoom * this.scaleFor(this.whole);
  }

  /** Where in the frame the map's origin is. The map's y goes up, as in the figure. */
  get origin(): [left: number, top: number] {
    return [this.width / 2 - this.scale * this.x, this.height / 2 + this.scale * this.y];
  }

  toFrame(x: number, y: number): [left: number, top: number] {
    const [left, top] = this.origin;
    return [left + this.scale * x, top - this.scale * y];
  }

  resize(width: number, height: number): void {
    Object.assign(this, { width, height });
    this.moveTo(this.x, this.y, this.zoom);
  }

  start(whole: Extent): void {
    this.whole = whole;
    this.reset();
  }

  reset(): void {
    this.show(this.whole);
  }

  show(part: Extent, mostZoom = MOST_ZOOM): void {
    const zoom = Math.min(this.scaleFor(part) / this.scaleFor(this.whole), mostZoom);
    this.moveTo((part.left + part.right) / 2, (part.bottom + part.top) / 2, zoom);
  }

  pan(right: number, down: number): void {
    this.moveTo(this.x - right / this.scale, this.y + down / this.scale, this.zoom);
  }

  /** What is at this place in the frame stays there. */
  zoomBy(factor: number, left = this.width / 2, top = this.height / 2): void {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const shift = (1 - this.zoom / zoom) / this.scale;
    this.moveTo(this.x + shift * (left - this.width / 2), this.y - shift * (top - this.height / 2), zoom);
  }

  private scaleFor({ left, right, bottom, top }: Extent): number {
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN, 1);
    return Math.min(room(this.width) / (right - left || 1e-3), room(this.height) / (top - bottom || 1e-3));
  }

  private moveTo(x: number, y: number, zoom: number): void {
    const { left, right, bottom, top } = this.whole;
    this.zoom = clamp(zoom, 1, MOST_ZOOM);
    const within = (value: number, least: number, most: number): number => {
      const inset = (most - least) / (2 * this.zoom ** 2);
      return clamp(value, least + inset, most - inset);
    };
    [this.x, this.y] = [within(x, left, right), within(y, bottom, top)];
    this.onMove();
  }
}
