/** What a search knows of each text, and how alike two texts are. */
import { addTo, denseDot } from '../similarity/neighbours/dot.js';
import { TermSpace, type Texts, type Weighed } from './term-space.js';
import { fitThemes, THEME_VALUES, themesOf } from './themes.js';

export interface Profiles extends Weighed, Pick<Texts, 'starts' | 'tokens'> {
  themes: Float32Array;
}

/** The themes' part in the similarity to a long query. They have half that for a query of `FEW_STEMS`. */
const THEME_SHARE = 0.4;
const FEW_STEMS = 10;
/**
 * Keywords ask for a text that has them all, more than for one that repeats the commonest. So that counts for up to
 * this part, which falls to nothing as a query grows to the length of a short abstract.
 */
const COVERAGE_SHARE = 0.5;
const MOST_KEYWORDS = 30;
const FEWEST_CANDIDATES = 100;

/** How many texts with the most terms in common are compared in full, to find the closest `top`. */
export const candidatesFor = (top: number): number => Math.max(FEWEST_CANDIDATES, 2 * top);

/** The profiles of the texts that are searched, and a function that gives those of queries. */
export function fitProfiles(texts: Texts, seed: number): { profiles: Profiles; profile(queries: Texts): Profiles } {
  const space = new TermSpace(texts);
  const weighed = space.weigh(texts);
  const basis = fitThemes(weighed.vectors, space.rarities.subarray(0, space.stemCount), seed);
  const complete = ({ starts, tokens }: Texts, own: Weighed): Profiles => {
    return { ...own, starts, tokens, themes: themesOf(own.vectors, basis) };
  };
  return { profiles: complete(texts, weighed), profile: (queries) => complete(queries, space.weigh(queries)) };
}

/**
 * Makes a function that gives a text's similarity to a query, from 0 to 1, given the cosine of their terms. What adds to
 * that cosine counts only as far as the field has the query's words.
 */
export function comparer(
  queries: Profiles,
  searched: Profiles,
): (query: number, text: number, cosine: number) => number {
  const asked = new Float64Array(searched.vectors.termCount);
  const { starts, terms } = searched.vectors;

  /** The share of the query's squared weights that is on terms of the text. */
  function coverageOf(query: number, text: number): number {
    let covered = 0;
    addTo(queries.vectors, query, asked);
    for (let at = starts[text]; at < starts[text + 1]; at++) covered += asked[terms[at]] ** 2;
    addTo(queries.vectors, query, asked, -1);
    return covered;
  }

  return (query, text, cosine) => {
    const stems = queries.knownStems[query];
    const ofThemes = (THEME_SHARE * stems) / (stems + FEW_STEMS);
    const ofCoverage = COVERAGE_SHARE * Math.max(1 - stems / MOST_KEYWORDS, 0);
    const themes = Math.max(denseDot(queries.themes, query, searched.themes, text, THEME_VALUES), 0);
    const added = ofThemes * themes + (ofCoverage && ofCoverage * coverageOf(query, text));
    return (1 - ofThemes - ofCoverage) * cosine + added * queries.knownShares[query];
  };
}

/** A similarity without the noise of 32-bit sums, so that a copy has exactly 1. */
export const rounded = (similarity: number): number => Math.min(Math.round(similarity * 1e5) / 1e5, 1);
