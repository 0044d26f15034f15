import { groupBy } from '../../collections/group-by.js';
import type { Result } from '../../tables/result.js';
import type { CourseName } from '../../trends/courses.js';
import type { ShareCourse } from '../packed.js';

interface CourseRow extends Record<'area' | 'topic' | 'year' | 'volume' | 'rate', number> {
  domain: string;
  share: number | null;
  course: CourseName;
}

/** Makes the function that finds the course of a domain's area or topic in a table of courses. */
export function courseFinder(
  table: Result | null,
  column: 'area' | 'topic',
): (domain: string, number: number) => ShareCourse | null {
  const groups = groupBy((table?.objects() ?? []) as CourseRow[], (row) => `${row[column]} ${row.domain}`);
  return (domain, number) => {
    const rows = groups.get(`${number} ${domain}`);
    if (!rows) return null;
    const values = (name: 'share' | 'volume' | 'rate'): number[] => rows.map((row) => +(row[name] ?? 0).toFixed(6));
    const [{ course, year }] = rows;
    return { course, firstYear: year, shares: values('share'), volumes: values('volume'), rates: values('rate') };
  };
}
