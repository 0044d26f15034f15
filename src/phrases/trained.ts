/**
 * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
 * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
 */
import type { Feature } from './default/features.js';
import type { KeaModel } from './kea.js';

/** The default method's log-odds for one unit of each feature. */
export const WEIGHTS: Record<Feature, number> = {
  bias: -1.651,
  oneWord: -1.493,
  twoWords: -0.44,
  allNouns: 0.421,
  headLength: 0.502,
  abbreviation: -0.789,
  hyphenated: -0.262,
  generalWords: -0.741,
  commonFirstWord: -0.43,
  commonAdjective: -0.764,
  classifyingAdjective: 0.342,
  adverbFirst: -0.804,
  whole: 1.796,
  wholeUses: 1.312,
  uses: -0.555,
  wordUses: -0.349,
  headUses: 0.296,
  repeatedAdjective: 0.294,
  titleWords: -0.49,
  share: 0.443,
  wordsBefore: -0.373,
  lostNoun: -0.925,
  lostGeneralWord: 0.691,
  lostClassifier: -0.611,
  lostHead: -1.104,
  lostGeneralHead: 0.433,
  afterThe: 0.217,
  afterA: 0.442,
  afterPreposition: 0.463,
  beforeOf: -0.337,
  bracketed: -0.985,
  listed: 0.3,
  oneCommonWord: -0.902,
  oneAbbreviation: 1.97,
  oneWholeWord: -0.577,
};

export const KEA_MODEL: KeaModel = {
  keys: {
    weight: [0, 2, 20, 157, 670, 1924, 2161, 2140, 1138, 749, 379, 166, 44, 15],
    position: [2069, 1145, 997, 911, 836, 756, 763, 705, 709, 674],
  },
  others: {
    weight: [61, 213, 653, 1683, 3317, 5846, 5238, 3574, 1653, 884, 299, 101, 24, 4],
    position: [2685, 2565, 2418, 2302, 2299, 2317, 2309, 2212, 2341, 2102],
  },
};
