import { TEXT_FIELDS, type Patents, type TextField } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import { groupBy } from '../collections/group-by.js';
import { settingsOf, toColumns, toResult, type Result } from '../tables/result.js';
import { rowsWith, type Row, type TableLike } from '../tables/table-like.js';
import { encodePatents } from './encode-patents.js';
import { WORD_OPTIONS, type WordOptions } from './options.js';

const KEPT = ['id', 'kind', 'year', 'date', 'domain'] as const;

interface WordRow extends Row {
  id: string;
  field: TextField | null;
  position: number | null;
  word: string | null;
}

/**
 * The words that topics and rankings are built from, a row each: `id`, `kind`, `year`, `date`, `domain`, `field`,
 * `position` and `word`. Positions are consecutive only where the words were next to each other in the text. A patent
 * without usable words has one row, of nulls.
 */
export async function extractWords(patents: Patents, options: WordOptions = {}): Promise<Result> {
  const run = startCall('extractWords', WORD_OPTIONS, options);
  const corpus = await encodePatents(patents, run);
  const owners: number[] = [];
  const own = { field: [] as WordRow['field'][], position: [] as WordRow['position'][], word: [] as WordRow['word'][] };
  const add = (owner: number, field: WordRow['field'], position: WordRow['position'], word: WordRow['word']): void => {
    owners.push(owner);
    own.field.push(field);
    own.position.push(position);
    own.word.push(word);
  };
  corpus.texts.forEach(({ tokens, fieldLengths }, owner) => {
    if (tokens.length === 0) add(owner, null, null, null);
    let at = 0;
    TEXT_FIELDS.forEach((field, index) => {
      let position = -1;
      for (const token of tokens.subarray(at, (at += fieldLengths[index]))) {
        add(owner, field, (position += 2 - (token & 1)), corpus.words[token >>> 1]);
      }
    });
  });
  const kept = Object.fromEntries(KEPT.map((name) => [name, owners.map((owner) => corpus.patents[owner][name])]));
  return toResult({ ...kept, ...own }, { data: corpus.name, ...corpus.settings }, run);
}

/** Turns a table of words, filtered or changed as you like, back into patents that every later step takes. */
export function joinWords(words: TableLike): Result {
  const rows = rowsWith<WordRow>(words, 'The table of words', ['id', 'field', 'position', 'word']);
  const patents = [...groupBy(rows, ({ id, kind }) => JSON.stringify([id, kind ?? null])).values()].map((own) => {
    const texts = TEXT_FIELDS.map((field) => {
      const inField = own
        .filter((row) => row.field === field && row.word)
        .sort((a, b) => Number(a.position) - Number(b.position));
      const gapBefore = (at: number): string =>
        inField[at - 1].position === Number(inField[at].position) - 1 ? ' ' : '; ';
      return [field, inField.map(({ word }, at) => (at === 0 ? '' : gapBefore(at)) + word).join('')];
    });
    return { ...own[0], ...Object.fromEntries(texts) } as Row;
  });
  return toResult(toColumns(patents, [...KEPT, ...TEXT_FIELDS]), settingsOf(words));
}
