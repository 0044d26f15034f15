import { find } from '../dom.js';
import type { ShowPatents } from '../patent-list.js';
import { unpack, type Entry, type Report } from '../unpack.js';
import { Atlas } from './atlas.js';
import { setUpClosest } from './closest.js';

/** What other views can ask of the landscape's. */
export interface LandscapeView {
  locate(patent: Entry): void;
  findClosest(patent: Entry): void;
}

/** Brings the view to life. The search works without a map too. */
export async function setUpLandscape(report: Report, showPatents: ShowPatents): Promise<LandscapeView> {
  const atlas = report.areas.length > 0 ? new Atlas(JSON.parse(await unpack('landscape')), report, showPatents) : null;
  return {
    findClosest: setUpClosest(report, (marks) => atlas?.mark(marks)),
    locate(patent) {
      find<HTMLFormElement>('#ask').reset();
      atlas?.mark([['★', patent]]);
      atlas?.scrollIntoView();
    },
  };
}
