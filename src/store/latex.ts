import { checkOptions } from '../options/check-options.js';
import { text, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import type { TableLike } from '../tables/table-like.js';
import { cellText, isMissing } from './cell-text.js';
import { tableOf, type ExhibitLike } from './exhibited.js';
import { declareStandIns, escapeLatex } from './latex-text.js';
import { toPart, type Part } from './tables/parts.js';

/** The options of `toLatex`. */
export interface LatexOptions {
  /** With a caption or a label, the tabular is set in a floating `table`. Default: an exhibit's own. */
  caption?: string;
  /** For `\ref`, such as `tab:ablation`. */
  label?: string;
  /** Decimal places in columns that hold fractions. Default: 3. */
  digits?: number;
}

export const LATEX_OPTIONS: Schema<LatexOptions> = {
  caption: text,
  label: text,
  digits: whole('The number of digits', 0, 20),
};

/** About how many characters a line of an article holds, and the space between two columns takes. */
const USUAL = { characters: 68, gap: 2.4, setting: [] as string[] };
const SMALL = { characters: 80, gap: 1.4, setting: ['\\footnotesize\\setlength{\\tabcolsep}{3pt}'] };
/** A column of text this short is never broken into lines. */
const SHORT_TEXT = 24;
/** A number with more characters than this is mostly markup. */
const LONGEST_NUMBER = 10;

interface Column {
  cells: string[];
  isNumeric: boolean;
  characters: number;
}

function spellNumber(value: number, places: number): string {
  if (!Number.isFinite(value)) return value > 0 ? '$\\infty$' : '$-\\infty$';
  const fixed = value.toFixed(places);
  const isLost = places > 0 && value !== 0 && Number(fixed) === 0;
  if (!isLost && !fixed.includes('e')) return fixed.replace(/^-0$/, '0').replace('-', '$-$');
  const [digits, power] = value.toExponential(1).split('e');
  return `$${digits} \\times 10^{${Number(power)}}$`;
}

function toColumn(name: string, values: unknown[], digits: number): Column {
  const present = values.filter((value) => !isMissing(value));
  const isNumeric = present.every((value) => typeof value === 'number' || typeof value === 'bigint');
  const places = present.some((value) => Number.isFinite(value) && !Number.isInteger(value)) ? digits : 0;
  const spell = (value: unknown): string =>
    typeof value === 'number' && !isMissing(value)
      ? spellNumber(value, isNumeric ? places : Number.isInteger(value) ? 0 : digits)
      : escapeLatex(cellText(value));
  const cells = [escapeLatex(name), ...values.map(spell)];
  const lengths = cells.map(({ length }, at) =>
    at === 0 ? name.length : Math.min(length, isNumeric ? LONGEST_NUMBER : cellText(values[at - 1]).length),
  );
  return { cells, isNumeric, characters: lengths.reduce((most, length) => Math.max(most, length)) };
}

const widthOf = (columns: Column[], gap = 0): number =>
  columns.reduce((sum, { characters }) => sum + characters + gap, 0);

/** Columns of long text share the room that the others leave, if the table would otherwise run off the page. */
function alignments(columns: Column[], line: typeof USUAL): string[] {
  const long = columns.filter(({ isNumeric, characters }) => !isNumeric && characters > SHORT_TEXT);
  const excess = widthOf(columns, line.gap) - line.characters;
  const share = Math.max((widthOf(long) - excess) / long.length, SHORT_TEXT / 2) / line.characters;
  return columns.map((column) =>
    column.isNumeric ? 'r' : excess > 0 && long.includes(column) ? `p{${share.toFixed(2)}\\linewidth}` : 'l',
  );
}

/** `toLatex` for a table that has been read, with options that have been checked. */
export function partToLatex({ names, columns, length }: Part, { caption, label, digits = 3 }: LatexOptions): string {
  const set = columns.map((column, at) => toColumn(names[at], Array.from(column), digits));
  const heading = [
    ...(caption ? [`\\caption{${escapeLatex(caption)}}`] : []),
    ...(label ? [`\\label{${label.replace(/[^\w:.-]/g, '-')}}`] : []),
  ];
  const isFloat = heading.length > 0;
  const line = isFloat && widthOf(set, USUAL.gap) > USUAL.characters ? SMALL : USUAL;
  const aligned = alignments(set, line);
  const [head, ...body] = Array.from({ length: length + 1 }, (_, row) => {
    // A narrow column is set ragged. \raggedright would need a package here, as it takes over the row's end.
    const cells = set.map(
      ({ cells }, at) => (aligned[at].startsWith('p') ? '\\rightskip=0pt plus 1fil\\relax ' : '') + cells[row],
    );
    return `${cells.join(' & ')} \\\\`;
  });
  const tabular = [
    `\\begin{tabular}{${aligned.join('') || 'l'}}`,
    ...['\\toprule', head, '\\midrule', ...body, '\\bottomrule'],
    '\\end{tabular}',
  ];
  const lines = isFloat
    ? ['\\begin{table}', '\\centering', ...heading, ...line.setting, ...tabular, '\\end{table}']
    : tabular;
  const latex = `${lines.join('\n')}\n`;
  return [...declareStandIns(latex), latex].join('%\n');
}

/**
 * A table, or an exhibit with its caption, as LaTeX that needs only `booktabs`. Text is escaped, and numbers are set to
 * the right. A number that would round to zero is written with a power of ten.
 */
export function toLatex(data: TableLike | ExhibitLike, options: LatexOptions = {}): string {
  const { table, caption } = tableOf(data);
  return partToLatex(toPart(table), { caption, ...checkOptions('toLatex', LATEX_OPTIONS, options) });
}
