/** The one search among a domain's patents, which serves the text score, the areas and the map. */
import { sharedArray } from '../compute/arrays.js';
import { settleEmbeddings, type EmbeddingOptions } from '../embeddings/options.js';
import type { Run } from '../run/run.js';
import type { Domain } from '../words/corpus.js';
import { calendarOf } from './calendar.js';
import { yearSpans } from './dated-texts.js';
import { centredEmbeddings } from './embeddings.js';
import type { Embeddings } from './graph-types.js';
import { findNeighbours, type NeighbourOptions } from './neighbours/find-neighbours.js';
import type { Search } from './neighbours/search.js';
import type { SimilarityOptions } from './options.js';
import { oncePerDomain } from './per-domain.js';
import { weightedContentOf, type WeightedContent } from './weighted-content.js';

/** Each invention follows this many closest earlier ones, about as many as a patent cites. */
export const PRIOR_ART = 20;
/** How many closest patents on each side explain a score, and how many of its own year count as its parallels. */
export const CLOSEST = 3;
/** How many neighbours an invention has in the graph. */
export const DEGREE = 15;

/** An equally long list for each patent: the records that stand for its closest inventions, closest first, then −1. */
export interface Listed {
  lists: Int32Array;
  cosines: Float32Array;
}

export interface Closest {
  /** `settings.neighbours` from before its date. */
  earlier: Listed;
  /** `CLOSEST` from after its date, and as many of its year. */
  later: Listed;
  ofYear: Listed;
  /** `DEGREE` of any date, only for a record that stands for an invention. */
  overall: Listed;
  /** For each patent. */
  embeddings?: Embeddings;
  settings: Required<NeighbourOptions> & Pick<SimilarityOptions, keyof EmbeddingOptions>;
}

function searchOf(content: WeightedContent, priorArt: number): Search {
  const { vectors, texts, originals, inventions: targets } = content;
  const [first, earlierEnd, laterStart, yearStart, yearEnd, overallEnd, last] = [0, 0, 0, 0, 0, 0, targets.length].map(
    (position) => sharedArray(Uint32Array, originals.length).fill(position),
  );
  const selves = sharedArray(Int32Array, originals.length);
  targets.forEach((patent, position) => {
    selves[patent] = position;
    overallEnd[patent] = targets.length;
  });
  let position = 0;
  for (const day of calendarOf(content)) {
    for (const patent of day.patents) {
      selves[patent] = selves[originals[patent]];
      earlierEnd[patent] = position;
      laterStart[patent] = position + day.inventions.length;
    }
    position += day.inventions.length;
  }
  position = 0;
  for (const { year, from, to } of yearSpans(texts.years)) {
    yearStart.fill(position, from, to);
    while (texts.years[targets[position]] === year) position++;
    yearEnd.fill(position, from, to);
  }
  const ranges = [
    { count: priorArt, from: first, to: earlierEnd },
    { count: CLOSEST, from: laterStart, to: last },
    { count: CLOSEST, from: yearStart, to: yearEnd },
    { count: DEGREE, from: first, to: overallEnd },
  ];
  return { vectors, targets, selves, ranges };
}

/** Equal for options that give the same neighbours. */
export const keyOfSimilarity = ({ neighbours = PRIOR_ART, search, ...others }: SimilarityOptions): string =>
  `${neighbours} ${search} ${settleEmbeddings(others).embeddingWeight}`;

export const closestOf = oncePerDomain(async (domain: Domain, options: SimilarityOptions & Run): Promise<Closest> => {
  const { neighbours = PRIOR_ART } = options;
  const content = await weightedContentOf(domain, options);
  const embeddings = centredEmbeddings(domain, content, options);
  const found = await findNeighbours({ ...searchOf(content, neighbours), embeddings }, options);
  const [earlier, later, ofYear, overall] = found.lists.map((lists, range) => ({
    lists,
    cosines: found.cosines[range],
  }));
  return {
    earlier,
    later,
    ofYear,
    overall,
    embeddings,
    settings: { neighbours, search: found.search, ...settleEmbeddings(options) },
  };
}, keyOfSimilarity);
