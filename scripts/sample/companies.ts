import { pickSkewed, type Random } from './chance.js';
import type { Style } from './text.js';
import { phrasesOf, type Topic } from './topics.js';

/** A fictional company. Its first spelling is the commonest. */
export interface Company {
  spellings: string[];
  segment: string;
}

/** A company that files on one topic, and keeps a set number of its phrases from each year to the next. */
export interface PlantedCompany extends Company {
  topic: string;
  category: string;
  stable: boolean | null;
  kept: number[];
}

/** The planted companies file in the years that Jalal et al. study. */
export const PLANTED_YEARS = Array.from({ length: 11 }, (_, at) => 2006 + at);
export const PLANTED_PATENTS_A_YEAR = 6;
const PHRASES_A_YEAR = 12;

function company(name: string, segment: string): Company {
  const spellings = [`${name} Inc.`, `${name.toUpperCase()}, INC`, `${name} Corporation`, `${name}, Inc., Exampleton`];
  return { spellings, segment };
}

// prettier-ignore
const PLANTED: [name: string, segment: string, topic: string, category: string, stable: boolean | null, kept: number[]][] = [
  ['Fictive Cells', 'batteries', 'lithium-ion cells', 'MonInc', null, [1, 1, 2, 3, 4, 5, 6, 7, 9, 11]],
  ['Makebelieve Hydrogen', 'batteries', 'fuel cells', 'MonDec', null, [11, 9, 7, 6, 5, 4, 3, 2, 1, 1]],
  ['Imaginary Detectors', 'imaging', 'digital detectors', 'PeakInit', null, [3, 10, 10, 6, 2, 2, 1, 1, 1, 1]],
  ['Pretend Acoustics', 'imaging', 'ultrasound probes', 'PeakLate', null, [1, 1, 2, 2, 3, 8, 10, 8, 3, 2]],
  ['Notional Radio', 'networks', 'cellular radio', 'PeakMult', true, [1, 2, 3, 2, 0, 0, 2, 3, 2, 1]],
  ['Mythical Routers', 'networks', 'packet routing', 'PeakMult', false, [6, 11, 11, 1, 0, 0, 1, 11, 11, 6]],
  ['Unreal Thermal', 'batteries', 'pack cooling', 'Others', null, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]],
];

export const PLANTED_COMPANIES: PlantedCompany[] = PLANTED.map(([name, segment, topic, category, stable, kept]) => ({
  ...company(name, segment),
  ...{ topic, category, stable, kept },
}));

/** Companies that file at random in one domain, the largest first. Some names are alike, yet must not merge. */
export const OTHER_COMPANIES: Company[] = Object.entries({
  batteries: ['Placeholder Power', 'Madeup Energy', 'Madeup Energetics', 'Storybook Storage', 'Nonesuch Volts'],
  imaging: ['Hypothetical Medical', 'Fabled Scanners', 'Fabled Scanning Tables', 'Daydream Optics', 'Figment Health'],
  networks: ['Fictitious Telecom', 'Neverwas Networks', 'Neverwas Netware', 'Talltale Cloud', 'Madeup Ciphers'],
}).flatMap(([segment, names]) => names.map((name) => company(name, segment)));

/** Most patents have one assignee; a few have two, or none. */
export function drawOwners(domain: string, random: Random): Company[] {
  const companies = OTHER_COMPANIES.filter(({ segment }) => segment === domain);
  const draw = random();
  const length = draw < 0.06 ? 0 : draw < 0.96 ? 1 : 2;
  return [...new Set(Array.from({ length }, () => pickSkewed(companies, random)))];
}

/** The four phrases of one of a planted company's patents. Its patents of a year use each of that year's phrases twice. */
export function plantedPhrases({ kept }: PlantedCompany, topic: Topic, year: number, patent: number): string[] {
  // The topic's commonest phrases are avoided, as the study may drop them.
  const phrases = phrasesOf(topic).slice(topic.modifiers.length);
  const dropped = kept.slice(0, year - PLANTED_YEARS[0]).reduce((sum, count) => sum + PHRASES_A_YEAR - count, 0);
  return [0, 1, 2, 3].map((at) => phrases[(dropped + ((2 * patent + at) % PHRASES_A_YEAR)) % phrases.length]);
}

/** Others must repeat nothing. PeakMult companies get trigrams, which the paper lists for them alone. */
export function plantedStyle({ category }: PlantedCompany, { modifiers, heads }: Topic, turn: number): Style {
  const at = turn % 5;
  const trigram = `${modifiers[5 + at]} ${modifiers[at]} ${heads[at]}`;
  return { plain: category === 'Others', purpose: category === 'PeakMult' ? trigram : undefined };
}
