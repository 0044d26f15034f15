import { compareText } from '../collections/compare-text.js';
import { boolean } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import type { Run } from '../run/run.js';
import type { Patent } from './patent.js';
import { isStray, timelineOf, type Timeline } from './timeline.js';

/** What becomes of the few patents that are dated far from all others. */
export interface TimelineOptions {
  /**
   * Stretches the timeline to a few patents that are dated far from all others, such as one of 1900 among those of 2010
   * to 2023. Default: false, or true in the paper's preset.
   */
  keepStrayYears?: boolean;
}

export const TIMELINE_OPTIONS: Schema<TimelineOptions> = {
  keepStrayYears: withFlag(boolean, '--keep-stray-years', 'keep years that are far from all others on the timeline'),
};

const MOST_NAMED = 5;

export function keepsStrayYears({ keepStrayYears, preset }: TimelineOptions & { preset?: 'paper' }): boolean {
  return keepStrayYears ?? preset === 'paper';
}

/** The timeline of a domain's patents, with a notice of those that it leaves out. */
export function settleTimeline(
  domain: string,
  patents: readonly Pick<Patent, 'id' | 'year'>[],
  options: TimelineOptions & { preset?: 'paper' } & Run,
): Timeline | null {
  const timeline = timelineOf(
    patents.map(({ year }) => year),
    keepsStrayYears(options),
  );
  const strays = patents.filter(({ year }) => isStray(year, timeline)).map(({ id, year }) => ({ id, year }));
  if (timeline && strays.length > 0) {
    strays.sort((a, b) => Number(a.year) - Number(b.year) || compareText(a.id, b.id));
    options.notify('stray-years', { domain, ...timeline, count: strays.length, examples: strays.slice(0, MOST_NAMED) });
  }
  return timeline;
}
