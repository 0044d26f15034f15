import { COMPANY_OPTIONS } from '../companies/profile-companies.js';
import { inputFlag, pairsFlag } from './file-flags.js';

/** The options of a company study whose flags name files. */
export const COMPANY_FILE_FLAGS = {
  names: pairsFlag(COMPANY_OPTIONS.names, ['name', 'company']),
  segments: pairsFlag(COMPANY_OPTIONS.segments, ['company', 'segment']),
  background: inputFlag(COMPANY_OPTIONS.background),
};
