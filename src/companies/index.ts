export type { Category, Stability } from './categories.js';
export type { Subject } from './directory.js';
export type { StudyOptions } from './options.js';
export { profileCompanies, type CompanyOptions } from './profile-companies.js';
export type { ListOptions } from './queries.js';
export { startCompanyStudy, type CompanyStudy, type StudyBuilder } from './study.js';
export { STUDY_TABLES } from './study-tables.js';
