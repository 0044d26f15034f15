/** What a search knows of each text, and how alike two texts are. */
import { denseDot } from '../similarity/neighbours/dot.js';
import { TermSpace, type Texts, type Weighed } from './term-space.js';
import { fitThemes, THEMES, themesOf } from './themes.js';

export interface Profiles extends Weighed, Pick<Texts, 'starts' | 'tokens'> {
  themes: Float32Array;
}

/** The themes' part in the similarity to a long query. Shared terms have the rest. */
const THEME_SHARE = 0.4;
/** They have half that part for a query of this many stems: of a few keywords, the words themselves matter. */
const FEW_STEMS = 10;
const FEWEST_CANDIDATES = 100;

/** How many texts with the most terms in common are compared in full, to find the closest `top`. */
export const candidatesFor = (top: number): number => Math.max(FEWEST_CANDIDATES, 2 * top);

/** The profiles of the texts that are searched, and a function that gives those of queries. */
export function fitProfiles(texts: Texts, seed: number): { profiles: Profiles; profile(queries: Texts): Profiles } {
  const space = new TermSpace(texts);
  const weighed = space.weigh(texts);
  const basis = fitThemes(weighed.vectors, space.stemCount, seed);
  const complete = ({ starts, tokens }: Texts, own: Weighed): Profiles => {
    return { ...own, starts, tokens, themes: themesOf(own.vectors, basis) };
  };
  return { profiles: complete(texts, weighed), profile: (queries) => complete(queries, space.weigh(queries)) };
}

export function themeShareOf({ knownStems }: Profiles, query: number): number {
  return (THEME_SHARE * knownStems[query]) / (knownStems[query] + FEW_STEMS);
}

/** From 0 to 1, given the cosine of their terms. A query's themes count only as far as the field has its words. */
export function similarityOf(
  queries: Profiles,
  query: number,
  searched: Profiles,
  text: number,
  cosine: number,
): number {
  const share = themeShareOf(queries, query);
  const ofThemes = Math.max(denseDot(queries.themes, query, searched.themes, text, THEMES), 0);
  return (1 - share) * cosine + share * ofThemes * queries.knownShares[query];
}

/** A similarity without the noise of 32-bit sums, so that a copy has exactly 1. */
export const rounded = (similarity: number): number => Math.min(Math.round(similarity * 1e5) / 1e5, 1);
