import { indices } from '../../../collections/indices.js';
import { colorAreas, type AreaColor } from '../../../landscape/map/palette.js';
import type { AreaCard, PackedLandscape, Region } from '../../packed.js';
import type { Entry, Report } from '../unpack.js';
import type { Extent } from './camera.js';

export interface Point {
  x: number;
  y: number;
  /** The first of its invention's patents. */
  patent: Entry;
}

export interface Subarea extends Region {
  position: number;
  area: Area;
}

export interface Area extends AreaCard, AreaColor {
  position: number;
  subareas: Subarea[];
}

/** The map of one domain. */
export interface Sheet {
  /** Best first. */
  points: Point[];
  /** Largest first. */
  areas: Area[];
}

export function sheetOf(domain: string, landscape: PackedLandscape, report: Report): Sheet {
  const positions = indices(landscape.areas.length).filter((area) => landscape.areas[area].domain === domain);
  const colors = colorAreas(positions.map((area) => landscape.areas[area]));
  const areas = new Map(
    positions.map((position, at): [number, Area] => [
      position,
      { ...landscape.areas[position], ...colors[at], position, subareas: [] },
    ]),
  );
  landscape.subareas.forEach((subarea, position) => {
    const area = areas.get(report.subareas[position].area);
    area?.subareas.push({ ...subarea, position, area });
  });
  const { patent, x, y } = landscape.points;
  const points = patent.map((position, at) => ({ x: x[at], y: y[at], patent: report.patents[position] }));
  return { points: points.filter((point) => areas.has(point.patent.area!)), areas: [...areas.values()] };
}

/** What holds the points, but for a share of them on each side. */
export function extentOf(points: Pick<Point, 'x' | 'y'>[], leftOut = 0): Extent {
  const skipped = Math.floor(leftOut * points.length);
  const [[left, right], [bottom, top]] = (['x', 'y'] as const).map((axis) => {
    const values = Float32Array.from(points, (point) => point[axis]).sort();
    return [values[skipped], values[values.length - 1 - skipped]];
  });
  return { left, right, bottom, top };
}
