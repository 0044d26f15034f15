/**
 * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
 * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
 */
import type { Feature } from './default/features.js';
import type { KeaModel } from './kea.js';

/** The default method's log-odds for one unit of each feature. */
export const WEIGHTS: Record<Feature, number> = {
  bias: -1.599,
  oneWord: -1.5,
  twoWords: -0.44,
  allNouns: 0.407,
  headLength: 0.501,
  abbreviation: -0.794,
  hyphenated: -0.274,
  generalWords: -0.74,
  commonFirstWord: -0.463,
  commonAdjective: -0.791,
  classifyingAdjective: 0.35,
  adverbFirst: -0.823,
  whole: 1.795,
  wholeUses: 1.314,
  uses: -0.559,
  wordUses: -0.342,
  headUses: 0.291,
  repeatedAdjective: 0.305,
  titleWords: -0.5,
  share: 0.447,
  wordsBefore: -0.377,
  lostNoun: -0.923,
  lostGeneralWord: 0.699,
  lostClassifier: -0.61,
  lostHead: -1.1,
  lostGeneralHead: 0.431,
  afterThe: 0.219,
  afterA: 0.446,
  afterPreposition: 0.464,
  beforeOf: -0.34,
  bracketed: -0.99,
  listed: 0.303,
  oneCommonWord: -0.868,
  oneAbbreviation: 1.982,
  oneWholeWord: -0.574,
};

export const KEA_MODEL: KeaModel = {
  keys: {
    weight: [0, 2, 20, 157, 670, 1923, 2162, 2140, 1138, 749, 379, 166, 44, 15],
    position: [2069, 1145, 997, 911, 836, 756, 763, 705, 709, 674],
  },
  others: {
    weight: [61, 213, 653, 1683, 3317, 5846, 5240, 3587, 1654, 885, 299, 102, 24, 3],
    position: [2688, 2567, 2421, 2304, 2302, 2318, 2310, 2212, 2342, 2103],
  },
};
