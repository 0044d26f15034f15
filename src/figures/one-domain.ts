import { text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { InputError } from '../run/errors.js';
import { FIGURE_OPTIONS, type FigureOptions } from './figure.js';

/** The options of a figure that shows one domain. */
export interface DomainFigureOptions extends FigureOptions {
  /** The domain to draw, where the data has several. Default: the first by name. */
  domain?: string;
}

export const DOMAIN_FIGURE_OPTIONS: Schema<DomainFigureOptions> = { ...FIGURE_OPTIONS, domain: text };

/** The domain to draw, and the sentence that says so in a caption if there are others. */
export function pickDomain(domains: unknown[], wanted: string | undefined): { domain: unknown; note: string } {
  const all = [...new Set(domains)].sort();
  if (all.length === 0) throw new InputError('There is nothing to draw: the table has no rows.');
  const at = wanted === undefined ? 0 : all.indexOf(wanted);
  if (at < 0)
    throw new InputError(`There is no domain "${wanted}" to draw. Choose from: ${all.slice(0, 20).join(', ')}.`);
  return { domain: all[at], note: all.length > 1 ? ` Domain: ${all[at]}, one of ${all.length}.` : '' };
}
