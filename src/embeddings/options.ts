import { between, satisfying } from '../options/kinds.js';
import { withFlag, type Schema } from '../options/schema.js';
import type { TableLike } from '../tables/table-like.js';

/** Dense vectors by which patents are compared, beside their words or in their place. */
export interface EmbeddingOptions {
  /**
   * A sentence model's name, such as `'Xenova/all-MiniLM-L6-v2'`, or its folder; or your own vectors, as a file or a
   * table with an `id` and a `vector` for each patent. A model needs `@huggingface/transformers`. Default: none.
   */
  embeddings?: string | TableLike;
  /** The embeddings' part in a similarity, from 0 to 1. Words have the rest. Default: 0.3. */
  embeddingWeight?: number;
}

export const USUAL_WEIGHT = 0.3;

export const EMBEDDING_OPTIONS: Schema<EmbeddingOptions> = {
  embeddings: withFlag(
    satisfying("a model's name, a path or a table", (value) => value !== '' && /string|object/.test(typeof value)),
    '--embeddings <model-or-file>',
    "also compare patents by a sentence model's vectors, or by your own",
  ),
  embeddingWeight: withFlag(
    between('The weight of embeddings', 0, 1),
    '--embedding-weight <share>',
    `their part in a similarity; 1 for embeddings alone (default: ${USUAL_WEIGHT})`,
  ),
};

/** For `about.settings`. A table is not recorded, so the weight asks for it when the settings are passed back. */
export function settleEmbeddings({ embeddings, embeddingWeight = USUAL_WEIGHT }: EmbeddingOptions): EmbeddingOptions {
  if (embeddings === undefined) return {};
  return typeof embeddings === 'string' ? { embeddings, embeddingWeight } : { embeddingWeight };
}
