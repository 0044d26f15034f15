import { indices } from '../../collections/indices.js';
import { createRandom, shuffle } from '../../compute/random.js';
import type { Run } from '../../run/run.js';
import type { Domain } from '../../words/corpus.js';
import type { Documents } from '../../words/documents.js';
import { inventionsOf } from '../../words/inventions.js';
import type { DomainTopics } from '../fit-domain.js';
import { inferMixtures } from '../mixtures.js';

/** A domain split for document completion. */
export interface HeldOut {
  /** How many the whole domain has. */
  inventions: number;
  /** What a model may be fitted on. */
  training: Domain;
  /** One record of each other invention: the words that tell its topics, and the words to predict from those. */
  shown: Documents;
  hidden: Uint32Array[];
}

const ONE_IN = 5;
/** More would cost time and tell no more. */
const MOST_HELD_OUT = 5000;
const FEWEST_INVENTIONS = 20;

/** Holds out a fifth of the inventions with all their records, and halves their words at random; or says why not. */
export async function holdOut(domain: Domain, run: Run): Promise<HeldOut | string> {
  const { name, corpus, rows, depth, documents } = domain;
  const { originals, groups } = await inventionsOf(domain, run);
  const inventions = indices(rows.length).filter((patent) => originals[patent] === patent);
  if (inventions.length < FEWEST_INVENTIONS) {
    return `too few inventions (${inventions.length} with words; a comparison needs ${FEWEST_INVENTIONS})`;
  }
  const random = createRandom(run.seed);
  const held = shuffle(inventions, random).slice(0, Math.min(Math.round(inventions.length / ONE_IN), MOST_HELD_OUT));
  const texts = held.map((patent) =>
    shuffle(documents.tokens.slice(documents.starts[patent], documents.starts[patent + 1]), random),
  );
  const starts = new Uint32Array(texts.length + 1);
  texts.forEach(({ length }, at) => (starts[at + 1] = starts[at] + (length >> 1)));
  const tokens = new Uint32Array(starts[texts.length]);
  texts.forEach((text, at) => tokens.set(text.subarray(0, text.length >> 1), starts[at]));
  const isHeld = new Set(held);
  const kept = rows.filter((_, patent) => !isHeld.has(groups[patent]));
  return {
    inventions: inventions.length,
    training: corpus.domain(name, kept, depth),
    shown: { ...documents, starts, tokens },
    hidden: texts.map((text) => text.subarray(text.length >> 1)),
  };
}

/** The perplexity of the hidden words that the model knows, each text's topics being told by its shown words. */
export async function perplexityOf(
  topics: DomainTopics,
  { shown, hidden }: HeldOut,
  alpha: number,
  run: Run,
): Promise<number> {
  const { terms, phi, topicCount, sizes } = topics;
  const rowOf = new Map(terms.map((term, row) => [term, row]));
  const termOf = Int32Array.from(shown.terms, (term) => rowOf.get(term) ?? -1);
  const usual = Float32Array.from(sizes);
  let [logLikelihood, count, next] = [0, 0, 0];
  for await (const mixtures of inferMixtures(shown, topics, alpha, run)) {
    for (const mixture of mixtures) {
      const theta = mixture ?? usual;
      for (const token of hidden[next++]) {
        const row = termOf[token >>> 1] * topicCount;
        if (row < 0) continue;
        let probability = 0;
        for (let topic = 0; topic < topicCount; topic++) probability += theta[topic] * phi[row + topic];
        logLikelihood += Math.log(probability);
        count++;
      }
    }
  }
  return Math.exp(-logLikelihood / count);
}
