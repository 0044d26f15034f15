/** The names on the map. Those of subareas appear as it is zoomed. */
import { shorten } from '../../../figures/text.js';
import { placeLabels, type Box } from '../../../landscape/map/labels.js';
import type { Region } from '../../packed.js';
import { element, fill } from '../dom.js';
import type { Camera } from './camera.js';
import type { Area, Sheet, Subarea } from './sheet.js';

interface Name {
  area: Area;
  subarea?: Subarea;
  region: Region;
  node: HTMLElement;
  /** Measured when it is first wanted. */
  size?: { width: number; height: number };
}

/** In hundredths of the map's type size, from the smallest area to the largest. */
const SIZES = { least: 88, most: 125, subarea: 82 };
const SUBAREA_ZOOM = 1.9;
/** How many pixels a name may give way to another. */
const REACH = 20;
const MOST_NAMES = 80;
/** A wider name would find no room. Its card has all of it. */
const LONGEST_LINE = 30;

/** A name of two phrases has a line for each, and another long one two lines of about one length. */
function linesOf(label: string): string[] {
  if (label.split(', ').length === 2) return label.split(/(?<=,) /);
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => Math.abs(2 * a - label.length) - Math.abs(2 * b - label.length));
  return label.length > 14 && at ? [label.slice(0, at), label.slice(at + 1)] : [label];
}

const wrap = (label: string): string =>
  linesOf(label)
    .map((line) => shorten(line, LONGEST_LINE))
    .join('\n');

export class Names {
  private names: Name[] = [];
  private chosen: Area | null = null;

  constructor(private readonly holder: HTMLElement) {}

  open({ areas }: Sheet): void {
    const nameOf = (area: Area, size: number, subarea?: Subarea): Name => {
      const region = subarea ?? area;
      const style = `--own: ${area.ink}; font-size: ${size}%`;
      return {
        area,
        subarea,
        region,
        node: element('span', { class: subarea ? 'name minor' : 'name', style }, wrap(region.label)),
      };
    };
    const sizeOf = ({ inventions }: Area): number =>
      SIZES.least + (SIZES.most - SIZES.least) * (inventions / areas[0].inventions);
    const parts = areas
      .flatMap(({ subareas }) => (subareas.length > 1 ? subareas : []))
      .sort((a, b) => b.inventions - a.inventions);
    this.names = [
      ...areas.map((area) => nameOf(area, sizeOf(area))),
      ...parts.map((part) => nameOf(part.area, SIZES.subarea, part)),
    ];
    fill(
      this.holder,
      this.names.map(({ node }) => node),
    );
  }

  /** The chosen area's names come first, and the others fade. */
  stress(chosen: Area | null, inColor: boolean): void {
    this.chosen = chosen;
    this.holder.classList.toggle('plain', !inColor);
    for (const { node, area } of this.names) node.classList.toggle('faint', chosen !== null && area !== chosen);
  }

  /** Their type is smaller on a narrow screen. */
  forgetSizes(): void {
    for (const name of this.names) name.size = undefined;
  }

  regionOf(target: Element): [Area, Subarea?] | undefined {
    const name = this.names.find(({ node }) => node === target);
    return name && [name.area, name.subarea];
  }

  place(camera: Camera, taken: Box[]): void {
    const { chosen } = this;
    const { width, height, zoom } = camera;
    const wanted = this.names
      .filter(({ area, subarea }) => !subarea || (chosen ? area === chosen : zoom >= SUBAREA_ZOOM))
      .map((name) => ({ name, spot: camera.toFrame(name.region.x, name.region.y) }))
      .filter(({ spot: [x, y] }) => x >= 0 && y >= 0 && x <= width && y <= height)
      .sort((a, b) => Number(b.name.area === chosen) - Number(a.name.area === chosen))
      .slice(0, MOST_NAMES);
    const wishes = wanted.map(({ name, spot: [x, y] }) => {
      name.size ??= { width: name.node.offsetWidth, height: name.node.offsetHeight };
      return { x, y, ...name.size, radius: 2 * REACH };
    });
    const placed = placeLabels(wishes, { width, height, taken, reach: REACH });
    const boxes = new Map(wanted.map(({ name }, at) => [name, placed[at]]));
    for (const name of this.names) {
      const box = boxes.get(name);
      name.node.style.visibility = box ? 'visible' : 'hidden';
      if (box)
        name.node.style.translate = `${Math.round(box.x - box.width / 2)}px ${Math.round(box.y - box.height / 2)}px`;
    }
  }
}
