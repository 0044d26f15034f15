import { LANDSCAPE_OPTIONS } from '../landscape/options.js';
import { tableFlag } from './file-flags.js';

/** The options of a landscape whose flags name files. */
export const LANDSCAPE_FILE_FLAGS = {
  labels: tableFlag(LANDSCAPE_OPTIONS.labels, ['area', 'label']),
  names: tableFlag(LANDSCAPE_OPTIONS.names, ['name', 'company']),
};
