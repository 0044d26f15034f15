/** Reads a user's table of topics. */
import { compareText } from '../../collections/compare-text.js';
import { groupBy } from '../../collections/group-by.js';
import { sum } from '../../compute/sums.js';
import { joinById, numberIn, type Identified } from '../../corpus/join-by-id.js';
import { InputError } from '../../run/errors.js';
import { cellText } from '../../store/cell-text.js';
import { rowsWith, type Row, type TableLike } from '../../tables/table-like.js';

/** In a wide table these describe the patent, and every other column is a topic. */
const NO_TOPICS = ['', 'id', 'kind', 'domain', 'year', 'date', 'title'];

/** A patent's topics by name, in the order of the names. Their shares sum to 1. */
export type NamedShares = [topic: string, share: number][];

export interface OwnTopics {
  /** Without shares in the table, a patent's topics have equal ones. */
  hasShares: boolean;
  sharesOf(patent: Identified): NamedShares;
}

function shareIn(row: Row, column: string): number {
  const share = numberIn(row, column) || 0;
  if (share >= 0 && share < Infinity) return share;
  throw new InputError(`In \`ownTopics\`, ${row.id} has ${share} under "${column}". A share is at least 0.`);
}

/** @throws InputError if the table has no topics, or later if a patent's rows cannot be read. */
export function readOwnTopics(table: TableLike): OwnTopics {
  const rows = rowsWith<Row>(table, 'The table of `ownTopics`', ['id']);
  const names = Object.keys(rows[0] ?? {});
  const column = ['topic', 'area'].find((name) => names.includes(name));
  const wide = names.filter((name) => !NO_TOPICS.includes(name));
  if (!column && wide.length < 2) {
    throw new InputError(
      'The table of `ownTopics` needs rows with a "topic" column, or a column of shares for each topic.',
    );
  }
  const hasShares = !column || names.includes('share');
  const entriesOf = (row: Row): NamedShares =>
    column
      ? [[cellText(row[column]).trim(), hasShares ? shareIn(row, 'share') : 1]]
      : wide.map((name) => [name, shareIn(row, name)]);
  const rowsOf = joinById(rows);
  function sharesOf(patent: Identified): NamedShares {
    const entries = rowsOf(patent)
      .flatMap(entriesOf)
      .filter(([topic, share]) => topic !== '' && share > 0);
    const byTopic = [...groupBy(entries, ([topic]) => topic)].sort(([a], [b]) => compareText(a, b));
    const parts = byTopic.map(([, own]) => sum(own.map(([, share]) => share)));
    const whole = sum(parts);
    return byTopic.map(([topic], at) => [topic, parts[at] / whole]);
  }
  return { hasShares, sharesOf };
}
