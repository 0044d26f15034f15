/**
 * Written by scripts/train-phrases.ts. The labels are those of Inspec's indexers (data from the Inspec Database,
 * supplied by The IET; Hulth, 2003) and of the TFH-2020 team.
 */
import type { Feature } from './default/features.js';
import type { KeaModel } from './kea.js';

/** The default method's log-odds for one unit of each feature. */
export const WEIGHTS: Record<Feature, number> = {
  bias: -1.653,
  oneWord: -1.495,
  twoWords: -0.432,
  allNouns: 0.414,
  headLength: 0.507,
  abbreviation: -0.789,
  hyphenated: -0.257,
  generalWords: -0.76,
  commonFirstWord: -0.425,
  commonAdjective: -0.767,
  classifyingAdjective: 0.335,
  adverbFirst: -0.798,
  whole: 1.782,
  wholeUses: 1.301,
  uses: -0.54,
  wordUses: -0.36,
  headUses: 0.305,
  repeatedAdjective: 0.296,
  titleWords: -0.486,
  share: 0.444,
  wordsBefore: -0.374,
  lostNoun: -0.938,
  lostGeneralWord: 0.741,
  lostClassifier: -0.571,
  lostHead: -1.111,
  lostGeneralHead: 0.407,
  afterThe: 0.218,
  afterA: 0.448,
  afterPreposition: 0.461,
  beforeOf: -0.34,
  bracketed: -0.982,
  listed: 0.3,
  oneCommonWord: -0.907,
  oneAbbreviation: 1.974,
  oneWholeWord: -0.558,
};

export const KEA_MODEL: KeaModel = {
  keys: {
    weight: [0, 2, 20, 157, 670, 1922, 2163, 2140, 1142, 752, 376, 165, 44, 15],
    position: [2072, 1145, 997, 911, 836, 756, 763, 705, 709, 674],
  },
  others: {
    weight: [61, 214, 653, 1679, 3318, 5849, 5259, 3589, 1660, 885, 297, 102, 24, 3],
    position: [2689, 2569, 2423, 2307, 2307, 2320, 2313, 2217, 2343, 2105],
  },
};
