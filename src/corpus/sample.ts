import { fileURLToPath } from 'node:url';

const inSamples = (name: string): string => fileURLToPath(new URL(`../../data-samples/${name}`, import.meta.url));

/** The bundled sample: 3,600 synthetic patents in three domains, 1991–2020. Read it with `readPatents(samplePath)`. */
export const samplePath = inSamples('synthetic-patents.jsonl.gz');

/** A JSON file of what was planted in the sample: topics, core patents, companies and keyphrases. */
export const sampleTruthPath = inSamples('synthetic-truth.json');

/** The sample's synthetic gold list, a planted keyphrase on each line. */
export const sampleGoldPath = inSamples('synthetic-keyphrases.txt');
