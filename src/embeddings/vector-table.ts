/** Finds the ids and the vectors in a table, however it was saved. */
import { groupBy } from '../collections/group-by.js';
import { matchColumns } from '../corpus/tabular/columns.js';
import { InputError } from '../run/errors.js';

export type VectorRow = { id: string; kind: unknown; vector: Float32Array };

/** What pandas and R call a data frame's index when it has no name. */
const isIndex = (name: string): boolean => /^(?:|index|Unnamed: 0|__index_level_0__)$/.test(name);

/** A spreadsheet may have written a decimal comma. */
function toNumber(cell: unknown): number {
  if (typeof cell !== 'string') return Number(cell ?? NaN);
  return cell.trim() === '' ? NaN : Number(cell.replace(',', '.'));
}

/** A list, or one that Python, NumPy, R or this package wrote as text. */
function listIn(cell: unknown): Float32Array {
  const items = typeof cell === 'string' ? cell.replace(/np\.float\d+|^c(?=\()/g, '').match(/[^\s,;|[\](){}]+/g) : cell;
  return Float32Array.from(items instanceof Object ? (items as ArrayLike<unknown>) : [], toNumber);
}

/** The column of lists, or else the columns of one number each, such as 0, 1, 2, … or dim_1, dim_2, … */
function findVector(names: string[], others: number[], cells: unknown[]): number | number[] {
  const [numbered = []] = [
    ...groupBy(
      others.filter((at) => /\d$/.test(names[at])),
      (at) => names[at].replace(/\d+$/, ''),
    ).values(),
  ].sort((one, other) => other.length - one.length);
  const isList = (at: number): boolean => listIn(cells[at]).length > 1 && listIn(cells[at]).every(Number.isFinite);
  const named = others.filter((at) => /(?:embedding|vector)s?$/i.test(names[at]));
  return named.find(isList) ?? (numbered.length > 1 ? numbered : (named[0] ?? others.find(isList) ?? others));
}

/** Makes a function that reads a row. `sample` is one of them. A data frame's nameless index can be the id. */
export function vectorReader(table: string, names: string[], sample: unknown[]): (cells: unknown[]) => VectorRow {
  const { columns } = matchColumns(names, {});
  const [id = names.findIndex(isIndex), kind = -1] = [columns.get('id'), columns.get('kind')];
  const others = [...names.keys()].filter((at) => !isIndex(names[at]) && ![...columns.values()].includes(at));
  if (id < 0 || others.length === 0) {
    throw new InputError(`${table} needs an "id" column, and either a "vector" column or a column for each dimension.`);
  }
  const place = findVector(names, others, sample);
  return (cells) => ({
    id: String(cells[id]),
    kind: cells[kind],
    vector: Array.isArray(place) ? Float32Array.from(place, (at) => toNumber(cells[at])) : listIn(cells[place]),
  });
}
