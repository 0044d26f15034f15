import type { TopicStudy } from '../../analysis/topic-study.js';
import type { TopicCard } from '../packed.js';
import { courseFinder } from './courses.js';

const PHRASES_SHOWN = 5;

type TopicRow = Pick<TopicCard, 'domain' | 'topic' | 'label'> & Record<'words' | 'bigrams', string[]>;

/** A card for each row in the table of topics. */
export function topicCards({ table, courses, mainTopics }: TopicStudy): TopicCard[] {
  const sizes = new Uint32Array(table.numRows());
  for (const position of mainTopics) if (position !== null) sizes[position]++;
  const courseOf = courseFinder(courses, 'topic');
  return (table.objects() as TopicRow[]).map(({ domain, topic, label, words, bigrams }, position) => ({
    domain,
    topic,
    label,
    phrases: [...bigrams, ...words].filter((phrase) => !label.split(', ').includes(phrase)).slice(0, PHRASES_SHOWN),
    patents: sizes[position],
    course: courseOf(domain, topic),
  }));
}
