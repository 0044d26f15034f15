/**
 * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
 * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
 */
import type { Feature } from './default/features.js';
import type { KeaModel } from './kea.js';

/** The default method's log-odds for one unit of each feature. */
export const WEIGHTS: Record<Feature, number> = {
  bias: -1.63,
  oneWord: -1.498,
  twoWords: -0.431,
  allNouns: 0.41,
  headLength: 0.493,
  abbreviation: -0.789,
  hyphenated: -0.244,
  generalWords: -0.828,
  commonFirstWord: -0.416,
  commonAdjective: -0.767,
  classifyingAdjective: 0.332,
  adverbFirst: -0.816,
  whole: 1.786,
  wholeUses: 1.299,
  uses: -0.543,
  wordUses: -0.353,
  headUses: 0.305,
  repeatedAdjective: 0.291,
  titleWords: -0.49,
  share: 0.448,
  wordsBefore: -0.376,
  lostNoun: -0.937,
  lostGeneralWord: 0.785,
  lostClassifier: -0.566,
  lostHead: -1.119,
  lostGeneralHead: 0.442,
  afterThe: 0.223,
  afterA: 0.455,
  afterPreposition: 0.462,
  beforeOf: -0.313,
  bracketed: -0.976,
  listed: 0.301,
  oneCommonWord: -0.921,
  oneAbbreviation: 1.961,
  oneWholeWord: -0.548,
};

export const KEA_MODEL: KeaModel = {
  keys: {
    weight: [0, 2, 22, 155, 687, 1923, 2175, 2128, 1142, 749, 374, 167, 44, 14],
    position: [2075, 1148, 999, 912, 836, 757, 765, 705, 711, 674],
  },
  others: {
    weight: [62, 212, 669, 1680, 3369, 5862, 5296, 3594, 1647, 892, 293, 100, 23, 3],
    position: [2697, 2583, 2437, 2321, 2314, 2333, 2320, 2228, 2359, 2110],
  },
};
