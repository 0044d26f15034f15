import type { Patent, Patents, PatentSource } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import type { EmbeddingOptions } from '../embeddings/options.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { counted } from '../wording/counts.js';
import type { Corpus } from '../words/corpus.js';
import { encodePatents } from '../words/encode-patents.js';
import type { WordOptions } from '../words/options.js';

/** A browser holds the text of all the patents of a report while it searches them. */
export const MOST_PATENTS = 250_000;

/** What the studies need of the input, so that none reads it again. */
export interface Reading {
  corpus: Corpus;
  /** In the corpus's order, each with its title and the first that it has of abstract, claims and description. */
  patents: Patent[];
  /** The same patents, in batches. */
  shortened: PatentSource;
}

function shorten({ references: _, ...patent }: Patent): Patent {
  const { abstract, claims, description } = patent;
  return { ...patent, claims: abstract ? null : claims, description: abstract || claims ? null : description };
}

/** Codes the words of the whole text, and keeps the part of it that catchphrases come from. */
export async function readOnce(patents: Patents, run: Run & WordOptions & EmbeddingOptions): Promise<Reading> {
  const source = toSource(patents);
  const { name } = source;
  const kept: Patent[][] = [];
  let count = 0;
  async function* keeping(): AsyncGenerator<Patent[]> {
    for await (const batch of source.batches(run)) {
      if ((count += batch.length) > MOST_PATENTS) {
        throw new InputError(
          `A report holds up to ${counted(MOST_PATENTS, 'patent')}, and ${name} has more. Choose some by year, class ` +
            'or words, or run the ranking, topics, phrases and companies one by one, as they take millions.',
        );
      }
      kept.push(batch.map(shorten));
      yield batch;
    }
  }
  async function* replaying(): AsyncGenerator<Patent[]> {
    yield* kept;
  }
  const corpus = await encodePatents({ name, batches: keeping }, run);
  if (count === 0) throw new InputError(`There are no patents in ${name}.`);
  return { corpus, patents: kept.flat(), shortened: { name, batches: replaying } };
}
