import type { Patent, PatentSource } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { settingsOf } from '../tables/result.js';
import { isTable, toRows, type TableLike } from '../tables/table-like.js';
import { cleanText } from '../text/clean-text.js';
import type { StudyBatch } from './collection.js';
import { createPacer } from '../run/pacer.js';

/** Reads a table by column, as millions of row objects would not fit in memory. Absent columns are undefined. */
function columnsOf(table: TableLike, names: string[]): (ArrayLike<unknown> | undefined)[] {
  if (isTable(table)) return names.map((name) => (table.column(name) ? table.array(name) : undefined));
  const rows = toRows(table);
  return names.map((name) => (rows.length === 0 || name in rows[0] ? rows.map((row) => row[name]) : undefined));
}

/** Gives each patent its rows of a phrase table, down to rank `top`. */
export async function* joinPhrases(
  source: PatentSource,
  phrases: TableLike,
  top: number,
  run: Run,
): AsyncGenerator<StudyBatch> {
  const [ids, kinds, ranks, lemmas, spellings] = columnsOf(phrases, ['id', 'kind', 'rank', 'lemma', 'phrase']);
  const texts = lemmas ?? spellings;
  if (!ids || !texts) {
    throw new InputError(
      'The table of phrases needs an "id" column, and "lemma" or "phrase", as extractPhrases gives.',
    );
  }
  const keyOf = (id: unknown, kind: unknown): string => (kinds && kind ? `${id}\n${kind}` : String(id));

  // Each patent's rows form a chain through `next`.
  const pace = createPacer(run);
  const firstRows = new Map<string, number>();
  const next = new Int32Array(ids.length);
  for (let row = ids.length - 1; row >= 0; row--) {
    const sameAs = (other: number): boolean => ids[row] === ids[other] && kinds?.[row] === kinds?.[other];
    next[row] = sameAs(row + 1) ? row + 1 : (firstRows.get(keyOf(ids[row], kinds?.[row])) ?? -1);
    if (!sameAs(row - 1)) firstRows.set(keyOf(ids[row], kinds?.[row]), row);
    if (row % 1e5 === 0) await pace();
  }

  const lemmasOf = ({ id, kind }: Patent): Set<string> => {
    const found = new Set<string>();
    for (let row = firstRows.get(keyOf(id, kind)) ?? -1; row >= 0; row = next[row]) {
      if (!texts[row] || Number(ranks?.[row]) > top) continue;
      found.add(lemmas ? String(lemmas[row]) : cleanText(String(texts[row])).toLowerCase().trim().replace(/\s+/g, ' '));
    }
    return found;
  };

  const settings = { ...settingsOf(phrases), fromTable: true };
  let [all, without] = [0, 0];
  for await (const patents of source.batches(run)) {
    const lemma: string[] = [];
    const starts = [0];
    for (const patent of patents) {
      for (const text of lemmasOf(patent)) lemma.push(text);
      if (lemma.length === starts.at(-1)) without++;
      starts.push(lemma.length);
    }
    all += patents.length;
    yield { patents, starts, lemma, settings };
  }
  if (without === all && firstRows.size > 0) {
    throw new InputError(`No id in the table of phrases is in ${source.name}. Extract them from the same patents.`);
  }
  if (without > 0) run.notify('not-in-phrase-table', { count: without, patents: all });
}
