import type { ColumnTable } from 'arquero';
import { dataNameOf, type Figure } from '../figures/figure.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { DISPLAY } from '../tables/display.js';

/** One of a paper's tables or figures, made from the data at hand. In a notebook it shows itself. */
export interface Exhibit {
  /** As the paper numbers it, such as "Table 3" or "Figure 1". */
  number: string;
  /** Whole sentences, the last of which names the data. */
  caption: string;
  table?: ColumnTable;
  figure?: Figure;
  [DISPLAY](): unknown;
}

/** `source` is the data's name, or a result that records it. */
export function tableExhibit(number: number, caption: string, table: ColumnTable, source: unknown): Exhibit {
  const exhibit = { number: `Table ${number}`, caption: `${caption} Data: ${dataNameOf(source)}.`, table };
  return { ...exhibit, [DISPLAY]: () => [`${exhibit.number}. ${exhibit.caption}`, table] };
}

/** The figure brings its own title and caption. */
export function figureExhibit(number: number, figure: Figure): Exhibit {
  return { number: `Figure ${number}`, caption: `${figure.title}. ${figure.caption}`, figure, [DISPLAY]: () => figure };
}

/** The exhibits that `make` gives, or none and a notice if it finds that the data lack something they need. */
export async function unlessDataLack(
  what: string,
  run: Pick<Run, 'notify'>,
  make: () => Exhibit[] | Promise<Exhibit[]>,
): Promise<Exhibit[]> {
  try {
    return await make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    run.notify('skipped', { what, cause: error.message });
    return [];
  }
}
