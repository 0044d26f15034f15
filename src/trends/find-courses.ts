import { startCall } from '../options/check-options.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { InputError } from '../run/errors.js';
import type { Run, RunOptions } from '../run/run.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import { estimateYearlyPatents } from '../topics/estimate-years.js';
import type { DomainTopics } from '../topics/fit-domain.js';
import { checkModel, labelOf, type TopicModel } from '../topics/model.js';
import { fitCourses, type Course } from './courses.js';
import { yearlyTotals } from './series.js';

/** A patent is split among its topics, so that a topic's count varies about half as much as one of whole patents. */
const SPLIT_DISPERSION = 0.5;

/** The course of each of a domain's topics, with the counts and volumes that it rests on. Null without years. */
export async function coursesOf(
  topics: DomainTopics,
  run: Run,
): Promise<(Course & Record<'counts' | 'volumes', number[]>)[] | null> {
  const { years } = topics;
  if (!years) return null;
  if (!years.patents) run.notify('courses-are-estimated', { domain: topics.name });
  const series = years.patents ?? (await estimateYearlyPatents(topics, years));
  const volumes = yearlyTotals(series);
  const courses = await fitCourses(series, volumes, run, SPLIT_DISPERSION);
  return courses.map((course, at) => ({ ...course, counts: series[at], volumes }));
}

/**
 * Which topics gain or lose share. A row for each topic and year: `domain`, `topic`, `label`, `year`, its mean `share` in the
 * year's patents, the year's `volume` of patents, their product `count`, the `rate` that the MMPP gives that share, and
 * the topic's `course`.
 */
export async function findCourses(model: TopicModel, options: RunOptions = {}): Promise<Result> {
  const run = startCall('findCourses', RUN_OPTIONS, options, settingsOf(checkModel(model)));
  const rows: Record<string, unknown>[][] = [];
  for (const topics of model.domains) {
    (await coursesOf(topics, run))?.forEach(({ course, rates, counts, volumes }, at) => {
      const key = { domain: topics.name, topic: at + 1, label: labelOf(topics, at), course };
      rows.push(
        volumes.map((volume, year) => ({
          ...{ ...key, year: (topics.years?.firstYear as number) + year, rate: rates[year] },
          ...{ count: counts[year], volume: Math.round(volume), share: volume > 0 ? counts[year] / volume : null },
        })),
      );
    });
  }
  if (rows.length === 0) {
    throw new InputError('Courses need years, and no patent of this model has one. Add a "year" or "date" column.');
  }
  const names = ['domain', 'topic', 'label', 'year', 'count', 'volume', 'share', 'rate', 'course'];
  return toResult(toColumns(rows.flat(), names), settingsOf(model), run);
}
