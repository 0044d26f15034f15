import { checkOptions } from '../options/check-options.js';
import { text, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import type { TableLike } from '../tables/table-like.js';
import { cellText, isMissing } from './cell-text.js';
import { toPart } from './tables/parts.js';

/** The options of `toLatex`. */
export interface LatexOptions {
  /** With a caption or a label, the tabular is set in a floating `table`. */
  caption?: string;
  /** For `\ref`, such as `tab:ablation`. */
  label?: string;
  /** Decimal places in columns that hold fractions. Default: 3. */
  digits?: number;
}

const LATEX_OPTIONS: Schema<LatexOptions> = {
  caption: text,
  label: text,
  digits: whole('The number of digits', 0, 20),
};

const COMMANDS = new Map(
  Object.entries({
    '\\': '\\textbackslash{}',
    '~': '\\textasciitilde{}',
    '^': '\\textasciicircum{}',
    '<': '\\textless{}',
    '>': '\\textgreater{}',
    '|': '\\textbar{}',
    // At the start of a row these would be read as arguments of the line break before it.
    '[': '{[}',
    '*': '{*}',
    '−': '$-$',
    '≤': '$\\leq$',
    '≥': '$\\geq$',
    Δ: '$\\Delta$',
    α: '$\\alpha$',
    β: '$\\beta$',
    θ: '$\\theta$',
    λ: '$\\lambda$',
    μ: '$\\mu$',
    ρ: '$\\rho$',
    σ: '$\\sigma$',
    τ: '$\\tau$',
    φ: '$\\phi$',
  }),
);

function escapeLatex(text: string): string {
  const escape = (character: string): string =>
    COMMANDS.get(character) ?? ('#$%&_{}'.includes(character) ? `\\${character}` : character);
  return Array.from(text.replace(/[\s\p{Cc}]+/gu, ' '), escape).join('');
}

/** A table as LaTeX with `booktabs` rules. Text is escaped and numbers are set to the right. */
export function toLatex(table: TableLike, options: LatexOptions = {}): string {
  const { caption, label, digits = 3 } = checkOptions('toLatex', LATEX_OPTIONS, options);
  const { names, columns, length } = toPart(table);
  const set = columns.map((column) => {
    const values = Array.from(column);
    const present = values.filter((value) => !isMissing(value));
    const numeric = present.every((value) => typeof value === 'number');
    const places = present.every(Number.isInteger) ? 0 : digits;
    const spell = (value: unknown): string =>
      numeric && !isMissing(value) ? (value as number).toFixed(places).replace('-', '−') : cellText(value);
    return { align: numeric ? 'r' : 'l', cells: values.map(spell) };
  });
  const line = (cells: string[]): string => `${cells.map(escapeLatex).join(' & ')} \\\\`;
  const tabular = [
    `\\begin{tabular}{${set.map(({ align }) => align).join('')}}`,
    '\\toprule',
    line(names),
    '\\midrule',
    ...Array.from({ length }, (_, row) => line(set.map(({ cells }) => cells[row]))),
    '\\bottomrule',
    '\\end{tabular}',
  ];
  const heading = [
    ...(caption ? [`\\caption{${escapeLatex(caption)}}`] : []),
    ...(label ? [`\\label{${label.replace(/[^\w:.-]/g, '-')}}`] : []),
  ];
  const lines =
    heading.length > 0 ? ['\\begin{table}', '\\centering', ...heading, ...tabular, '\\end{table}'] : tabular;
  return `${lines.join('\n')}\n`;
}
