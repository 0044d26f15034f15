import { indices } from '../../dist/collections/indices.js';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { mapLandscape, openPatents } from '../../dist/index.js';
import { fitCourses, type Course } from '../../dist/trends/courses.js';
import { yearlyTotals } from '../../dist/trends/series.js';
import { quiet } from '../domains.js';
import { corpusPath, timeCall, type Row } from '../measure.js';

const AREAS = 30;
const SHUFFLES = 20;

type Placed = Record<'area' | 'year', number> & Record<'id' | 'invention', string>;

const moving = (courses: Course[]): number =>
  courses.filter(({ course }) => course !== 'steady' && course !== 'unknown').length;

/** The courses of real areas, and how many seem to move once the inventions' years are shuffled. */
export default async function* coursesSuite(): AsyncGenerator<Row> {
  for (const name of ['energy-all', 'neural-networks', 'ev', 'ultrasound']) {
    const landscape = await mapLandscape(openPatents(corpusPath(name)), { ...quiet, areas: AREAS });
    const rows = (landscape.objects() as Placed[]).filter((row) => row.area && row.year && row.id === row.invention);
    const years = rows.map(({ year }) => year);
    const first = Math.min(...years);
    function coursesOf(): Promise<Course[]> {
      const series = indices(AREAS).map(() => new Array<number>(Math.max(...years) - first + 1).fill(0));
      rows.forEach(({ area }, at) => series[area - 1][years[at] - first]++);
      return fitCourses(series, yearlyTotals(series));
    }
    let real = 0;
    const seconds = await timeCall(async () => (real = moving(await coursesOf())));
    let shuffled = 0;
    for (const seed of indices(SHUFFLES)) {
      shuffle(years, createRandom(seed));
      shuffled += moving(await coursesOf());
    }
    const note = `${real} move; with shuffled years, ${((100 * shuffled) / (AREAS * SHUFFLES)).toFixed(1)}%`;
    yield { feature: 'Courses', input: `${AREAS} areas of ${name}`, via: 'API', seconds, note };
  }
}
