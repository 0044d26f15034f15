import type { Result } from '../tables/result.js';

/** The tables of a landscape beside its patents. Areas and subareas are numbered from 1, on through all domains. */
export interface LandscapeTables {
  /**
   * A row for each area, largest first: `domain`, `area`, `label`, `name` (the label and, if that says too little, a second
   * phrase), other `phrases` that mark it, its `inventions`, `patents` and `share` of the domain's inventions, its
   * `course`, the ids of its `typical` and its `core` patents, its leading `companies` with their `companyInventions`,
   * the `x` and `y` of its densest part on the map, and the numbers of any areas that were `merged` into it.
   */
  areas(): Result;
  /** The same for each subarea, with its number in `subarea` and that of the area that holds it in `area`. */
  subareas(): Result;
  /**
   * A row for each area and year: `domain`, `area`, `label`, `year`, its `count` of inventions, the domain's `volume`,
   * their ratio `share`, the `rate` that the model gives that share, and the area's `course`.
   */
  courses(): Result;
}

/**
 * A row for each patent, in the order of the input: `id`, `kind`, `domain`, `area`, `label`, `subarea`, `sublabel`,
 * `x`, `y`, `invention` (the id of the record that stands for it), `title`, `year`, `company`, `score` (that of the core
 * list), `areaName` and `subareaName`. The records of an invention share a point. A patent without words has no area
 * and no point.
 */
export type Landscape = Result & LandscapeTables;
