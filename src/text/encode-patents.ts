import { mapTask } from '../compute/tasks.js';
import { TEXT_FIELDS, type Patent, type Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { startMeter } from '../run/progress.js';
import { startRun, type RunOptions } from '../run/run.js';
import { Corpus, recode, type CodedText, type PatentInfo } from './corpus.js';
import { foldWord, scanWordsTask } from './scan-words.js';
import { DRAFTING_WORDS, ENGLISH_STOP_WORDS } from './stop-words.js';
import { Vocabulary } from './vocabulary.js';

export interface WordOptions extends RunOptions {
  /** The words to drop; `[]` keeps all. Default: English function words and drafting words such as "wherein". */
  stopWords?: readonly string[];
}

const FIELDS = TEXT_FIELDS.length;

function infoOf({
  id,
  kind,
  title,
  year,
  date,
  assignee,
  assignees,
  domain,
  citations,
  maintenance,
}: Patent): PatentInfo {
  return { id, kind, title, year, date, assignee, assignees, domain, citations, maintenance };
}

/** Reads patents batch by batch and keeps their words as numbers, which take a fraction of the text's memory. */
export async function encodePatents(patents: Patents | Corpus, options: WordOptions = {}): Promise<Corpus> {
  if (patents instanceof Corpus) return patents;
  const run = startRun(options);
  const source = toSource(patents);
  const stopWords = options.stopWords?.map(foldWord) ?? [...ENGLISH_STOP_WORDS, ...DRAFTING_WORDS];
  const infos: PatentInfo[] = [];

  async function* batches(): AsyncGenerator<{ texts: string[]; stopWords: string[] }> {
    for await (const batch of source.batches(run)) {
      for (const patent of batch) infos.push(infoOf(patent));
      const texts = batch.flatMap((patent) => TEXT_FIELDS.map((field) => patent[field] ?? ''));
      if (texts.length > 0) yield { texts, stopWords };
    }
  }

  const meter = startMeter(run, 'Reading words');
  const vocabulary = new Vocabulary();
  const texts: CodedText[] = [];
  for await (const { words, tokens, lengths } of mapTask(scanWordsTask, batches(), run)) {
    const codes = Uint32Array.from(words ? words.split('\n') : [], (word) => 2 * vocabulary.add(word));
    recode(tokens, codes, tokens);
    for (let field = 0, start = 0; field < lengths.length; field += FIELDS) {
      const fieldLengths = lengths.subarray(field, field + FIELDS);
      const end = fieldLengths.reduce((sum, length) => sum + length, start);
      texts.push({ tokens: tokens.subarray(start, end), fieldLengths });
      start = end;
    }
    meter.advance(lengths.length / FIELDS);
  }
  meter.finish();
  return new Corpus(source.name, infos, vocabulary.words, texts, stopWords);
}
