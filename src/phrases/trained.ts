/**
 * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
 * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
 */
import type { Feature } from './default/features.js';
import type { KeaModel } from './kea.js';

/** The default method's log-odds for one unit of each feature. */
export const WEIGHTS: Record<Feature, number> = {
  bias: -1.595,
  oneWord: -1.502,
  twoWords: -0.441,
  allNouns: 0.412,
  headLength: 0.499,
  abbreviation: -0.796,
  hyphenated: -0.277,
  generalWords: -0.74,
  commonFirstWord: -0.467,
  commonAdjective: -0.785,
  classifyingAdjective: 0.351,
  adverbFirst: -0.836,
  whole: 1.793,
  wholeUses: 1.316,
  uses: -0.558,
  wordUses: -0.342,
  headUses: 0.29,
  repeatedAdjective: 0.304,
  titleWords: -0.5,
  share: 0.448,
  wordsBefore: -0.377,
  lostNoun: -0.923,
  lostGeneralWord: 0.698,
  lostClassifier: -0.612,
  lostHead: -1.105,
  lostGeneralHead: 0.435,
  afterThe: 0.219,
  afterA: 0.446,
  afterPreposition: 0.464,
  beforeOf: -0.338,
  bracketed: -0.991,
  listed: 0.302,
  oneCommonWord: -0.866,
  oneAbbreviation: 1.982,
  oneWholeWord: -0.575,
};

export const KEA_MODEL: KeaModel = {
  keys: {
    weight: [0, 2, 20, 156, 671, 1923, 2161, 2140, 1138, 749, 379, 167, 44, 15],
    position: [2069, 1145, 998, 912, 834, 756, 763, 705, 709, 674],
  },
  others: {
    weight: [61, 213, 653, 1674, 3320, 5845, 5235, 3587, 1651, 886, 299, 102, 24, 3],
    position: [2687, 2566, 2420, 2303, 2301, 2317, 2307, 2210, 2339, 2103],
  },
};
