import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { isStray, timelineOf } from '../corpus/timeline.js';
import type { Run } from '../run/run.js';
import { NO_YEAR, type Collection } from './collection.js';

const MOST_NAMED = 5;

/** Takes the year from the few patents that are dated far from the rest of their domain, and says so. */
export function forgetStrayYears(collection: Collection, run: Run): void {
  const { years } = collection;
  const byDomain = groupBy(indices(collection.size), (patent) => collection.domainOf[patent]);
  for (const [domain, number] of [...collection.domains].sort(([a], [b]) => compareText(a ?? '', b ?? ''))) {
    const dated = (byDomain.get(number) as number[]).filter((patent) => years[patent] !== NO_YEAR);
    const timeline = timelineOf(dated.map((patent) => years[patent]));
    const strays = dated.filter((patent) => isStray(years[patent], timeline));
    if (!timeline || strays.length === 0) continue;
    const examples = collection
      .inIdOrder(strays)
      .sort((a, b) => years[a] - years[b])
      .slice(0, MOST_NAMED)
      .map((patent) => ({ id: collection.ids.at(patent), year: years[patent] }));
    run.notify('stray-years', { domain: domain ?? 'all', ...timeline, count: strays.length, examples });
    for (const patent of strays) years[patent] = NO_YEAR;
  }
}
