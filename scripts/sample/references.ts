import { createRandom, deriveSeed } from '../../src/compute/random.js';
import { pick, pickSkewed } from './chance.js';
import { TOPICS, type Topic } from './topics.js';

interface Cited {
  id: string;
  topic: Topic;
  year: number;
  importance: number;
  citations: number;
}

/** The share of a patent's citations that come from the sample, and of those, the share from its own topic. */
const [FROM_SAMPLE, FROM_TOPIC] = [0.5, 0.75];
const MEAN_LAG = 4;
/** Each topic has this many older patents, which are cited but are not in the sample. */
const OLDER = 300;

/**
 * The references of patents that are in order of date. Some of each patent's citations come from later ones. The less
 * important it is, the likelier they also cite its older art, which lowers its CD index.
 */
export function drawReferences(patents: Cited[], seed: number): string[][] {
  const random = createRandom(deriveSeed(seed, 1));
  const references = patents.map(() => new Set<string>());
  patents.forEach(({ id, topic, year, importance, citations }, at) => {
    const older = Array.from({ length: OLDER }, (_, number) => `SYN-OLD-${TOPICS.indexOf(topic) * OLDER + number + 1}`);
    const own = [pickSkewed(older, random), pick(older, random)];
    for (const reference of own) references[at].add(reference);
    for (let citation = 0; citation < citations; citation++) {
      if (random() > FROM_SAMPLE) continue;
      const [when, isOwnTopic] = [year + Math.ceil(-MEAN_LAG * Math.log(1 - random())), random() < FROM_TOPIC];
      const citers = references.filter(
        (_, citer) =>
          patents[citer].year === when &&
          patents[citer].topic.domain === topic.domain &&
          (patents[citer].topic === topic) === isOwnTopic,
      );
      if (citers.length === 0) continue;
      const citer = pick(citers, random).add(id);
      if (random() < 1 / (1 + Math.exp(1 + importance))) citer.add(pick(own, random));
    }
  });
  return references.map((cited) => [...cited].sort());
}
