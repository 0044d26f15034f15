export type { Landscape, LandscapeTables } from './landscape.js';
export { mapLandscape } from './map-landscape.js';
export type { AreaOptions, LandscapeOptions } from './options.js';
