import type { Maintenance } from '../../src/corpus/patent.js';
import { noise, type Random } from './chance.js';

/** The year in which citations and fees are counted. */
const OBSERVED = 2025;

/** Citations grow with importance and with age, and are skewed as real ones are. */
export function drawCitations(importance: number, year: number, random: Random): number {
  const exposure = 1 - Math.exp(-(OBSERVED - year) / 12);
  return Math.floor(exposure * Math.exp(1.6 + 0.9 * importance + noise(random)));
}

/** The more important a patent, the likelier each fee is paid. Fees that are not yet due are unknown. */
export function drawMaintenance(importance: number, year: number, random: Random): Maintenance {
  let status: Maintenance = 'paid-4';
  for (const fee of [4, 8, 12] as const) {
    if (year + fee > OBSERVED) break;
    if (importance + noise(random) < -0.9) return `lapsed-${fee}`;
    status = `paid-${fee}`;
  }
  return status;
}
