import { LANDSCAPE_OPTIONS } from '../landscape/options.js';
import { pairsFlag } from './file-flags.js';

/** The options of a landscape whose flags name files. */
export const LANDSCAPE_FILE_FLAGS = {
  labels: pairsFlag(LANDSCAPE_OPTIONS.labels, ['area', 'label']),
  names: pairsFlag(LANDSCAPE_OPTIONS.names, ['name', 'company']),
};
