import type { Run } from '../run/run.js';
import type { Result } from '../tables/result.js';
import type { Corpus } from '../words/corpus.js';
import { fitAndAssign, type FitTopicsOptions } from '../topics/fit-topics.js';
import type { TopicModel } from '../topics/model.js';
import { describeTopics } from '../trends/describe-topics.js';
import { findCourses } from '../trends/find-courses.js';

/** More topics than this in a domain are too many to look through. */
const MOST_TOPICS = 30;

/** The topics of an analysis, with what the report draws of them. */
export interface TopicStudy {
  model: TopicModel;
  /** As `describeTopics` gives it. */
  table: Result;
  /** As `findCourses` gives it. Null without years. */
  courses: Result | null;
  /** For each patent in the order of the input, the row in `table` of the topic that most of its words are from. */
  mainTopics: (number | null)[];
}

export async function studyTopics(corpus: Corpus, run: FitTopicsOptions & Run): Promise<TopicStudy> {
  const { model, mainTopics } = await fitAndAssign(corpus, { ...run, mostTopics: MOST_TOPICS });
  const courses = model.domains.some(({ years }) => years) ? await findCourses(model, run) : null;
  return { model, table: await describeTopics(model, run), courses, mainTopics };
}
