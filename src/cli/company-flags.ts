import { COMPANY_OPTIONS } from '../companies/profile-companies.js';
import { inputFlag, tableFlag } from './file-flags.js';

/** The options of a company study whose flags name files. */
export const COMPANY_FILE_FLAGS = {
  names: tableFlag(COMPANY_OPTIONS.names, ['name', 'company']),
  segments: tableFlag(COMPANY_OPTIONS.segments, ['company', 'segment']),
  background: inputFlag(COMPANY_OPTIONS.background),
};
