/** Names topics as areas are named, from the patents that are mostly about each. */
import { findCandidatesTask } from '../areas/candidates.js';
import { capitaliser } from '../areas/capitals.js';
import { nameGroups } from '../areas/name-groups.js';
import { indices } from '../collections/indices.js';
import { collect, runTask } from '../compute/tasks.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import type { Domain } from '../words/corpus.js';
import type { Documents } from '../words/documents.js';
import type { DomainTopics } from './fit-domain.js';
import { inferMixtures, mainTopicOf } from './mixtures.js';

/** Names come from the openings of a sample of the patents, evenly spread over the years. */
const SAMPLE = { least: 2000, perTopic: 50, words: 160 };
/** A topic mixes more subjects than an area does, so its name has two phrases. */
const PHRASES = 2;
/** A topic that leads in fewer patents keeps its likeliest words for a name. */
const FEWEST_PATENTS = 3;

function openingsOf(documents: Documents, size: number): Documents {
  const count = documents.starts.length - 1;
  const starts = new Uint32Array(Math.min(size, count) + 1);
  const tokens = new Uint32Array(SAMPLE.words * starts.length);
  for (let at = 0; at + 1 < starts.length; at++) {
    const document = Math.floor((at * count) / (starts.length - 1));
    const opening = documents.tokens
      .subarray(documents.starts[document], documents.starts[document + 1])
      .subarray(0, SAMPLE.words);
    tokens.set(opening, starts[at]);
    starts[at + 1] = starts[at] + opening.length;
  }
  return { ...documents, starts, tokens };
}

async function name({
  groups,
  count,
  ...sample
}: Omit<Parameters<typeof findCandidatesTask.run>[0], 'members'> & { groups: Int32Array; count: number }): Promise<
  string[]
> {
  const candidates = await findCandidatesTask.run({ ...sample, members: Uint32Array.from(indices(groups.length)) });
  return nameGroups(candidates, groups, count).map((names) =>
    names
      .filter(({ hits, text }, at) => hits >= FEWEST_PATENTS && (at === 0 || !text.includes(names[0].text)))
      .slice(0, PHRASES)
      .map(({ text }) => text)
      .join(', '),
  );
}

export const nameTopicsTask = defineTask(import.meta.url, 'nameTopicsTask', name);

export async function withNames(
  topics: DomainTopics,
  { documents, patents }: Domain,
  alpha: number,
  run: Run,
): Promise<DomainTopics> {
  const count = topics.topicCount;
  const sample = openingsOf(documents, Math.max(SAMPLE.least, SAMPLE.perTopic * count));
  const mixtures = (await collect(inferMixtures(sample, topics, alpha, { ...run, onProgress: undefined }))).flat();
  const groups = Int32Array.from(mixtures, mainTopicOf);
  const texts = { starts: sample.starts, tokens: sample.tokens };
  const names = await runTask(nameTopicsTask, { texts, words: documents.terms.join('\n'), groups, count }, run);
  return { ...topics, names: names.map(capitaliser(patents, names)) };
}
