export type { Exhibit } from './exhibit.js';
export {
  HU_EXPERIMENT,
  REPAIR_EXPERIMENT,
  huExhibits,
  huFigure1,
  huTable1,
  huTable2,
  huTable3,
  type HuOptions,
} from './hu.js';
export { reproduce, type Manifest, type ReproduceOptions } from './reproduce.js';
export { jalalCompanyFigure } from './jalal-company-figures.js';
export { jalalCompanyTable } from './jalal-company-tables.js';
export { jalalStudy } from './jalal-study.js';
export { jalalFigure1, jalalTable1, jalalTable2, jalalTable3, jalalTable4 } from './jalal-phrases.js';
export { jalalExhibits, type JalalOptions } from './jalal.js';
export { jalalMeasured } from './jalal-measured.js';
export { measuredResults, type MeasuredStudy } from './measured.js';
