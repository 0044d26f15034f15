/** A domain's content as vectors of weighted words. */
import { runTask } from '../compute/tasks.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import type { Domain } from '../words/corpus.js';
import { bagsOf } from '../words/documents.js';
import { inventionsOf } from '../words/inventions.js';
import { calendarOf, type Inventions } from './calendar.js';
import { contentOf, type Content } from './content.js';
import { datedTextsOf } from './dated-texts.js';
import { countUsers, unitVectors, type Vectors } from './neighbours/vectors.js';
import { oncePerDomain } from './per-domain.js';
import { rolesOf, type WordRoles } from './word-roles.js';

export interface WeightedContent extends Content {
  roles: WordRoles;
  /** The records that stand for inventions, oldest first. */
  inventions: Uint32Array;
  /** For each word, the inventions that have it. */
  users: Uint32Array;
  /** For each patent, TF-IDF with log counts, for which an invention counts once however many records it has. */
  vectors: Vectors;
}

/** `words` has one on each line. */
function weighContent({ words, ...given }: Inventions & { words: string }): WeightedContent {
  const roles = rolesOf(words.split('\n'));
  const content = contentOf(given, roles);
  const inventions = Uint32Array.from(calendarOf(content).flatMap((day) => day.inventions));
  const bags = bagsOf(content.texts);
  const users = countUsers(bags, inventions, new Uint32Array(content.texts.documentFrequencies.length));
  const rarities = Float64Array.from(users, (count) => Math.log((inventions.length + 1) / (count + 0.5)));
  const counts = new Float32Array(bags.starts[bags.starts.length - 1]);
  for (let at = 0; at < counts.length; at++) counts[at] = bags.counts[at] === 1 ? 1 : 1 + Math.log(bags.counts[at]);
  return { ...content, roles, inventions, users, vectors: unitVectors({ ...bags, counts }, rarities) };
}

export const weighContentTask = defineTask(import.meta.url, 'weighContentTask', weighContent);

export const weightedContentOf = oncePerDomain(async (domain: Domain, run: Run) => {
  const { originals } = await inventionsOf(domain, run);
  const words = domain.documents.terms.join('\n');
  return runTask(weighContentTask, { texts: datedTextsOf(domain), originals, words }, run);
});
