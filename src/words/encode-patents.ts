import { warmPool } from '../compute/pool.js';
import { mapTask } from '../compute/tasks.js';
import { Kernel } from '../compute/wasm.js';
import { withinMemory, type MemoryCost } from '../memory/budget.js';
import { TEXT_FIELDS, type Patent, type Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { startMeter } from '../run/progress.js';
import { startRun } from '../run/run.js';
import { Corpus, recode, type CodedText, type PatentInfo } from './corpus.js';
import { scanWordsTask } from '../text/scan-words.js';
import { Scanner } from '../text/scanner.js';
import { DRAFTING_WORDS, ENGLISH_STOP_WORDS } from '../text/stop-words.js';
import type { WordOptions } from './options.js';

/** Of the coded words, and what is kept of each patent beside them. */
export const CODING_COST: MemoryCost = {
  heapPerPatent: 650,
  perPatent: 0,
  perCharacter: 0.3,
  wayOut: 'Or take some classes or years at a time, with --class or --years.',
};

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
  if (!run.cluster) warmPool(Math.min(run.threads, 2));
  const source = withinMemory(toSource(patents), CODING_COST);
  const stopWords = options.stopWords ?? [...ENGLISH_STOP_WORDS, ...DRAFTING_WORDS];
  const infos: PatentInfo[] = [];

  async function* batches(): AsyncGenerator<{ texts: string[]; stopWords: readonly string[] }> {
    for await (const batch of source.batches(run)) {
      for (const patent of batch) infos.push(infoOf(patent));
      const texts = batch.flatMap((patent) => TEXT_FIELDS.map((field) => patent[field] ?? ''));
      if (texts.length > 0) yield { texts, stopWords };
    }
  }

  const meter = startMeter(run, 'Reading words');
  const vocabulary = new Scanner(new Kernel('scan'));
  const texts: CodedText[] = [];
  for await (const { spellings, tokens, lengths } of mapTask(scanWordsTask, batches(), run)) {
    // Scanning the batch's list of words gives each its number in the whole corpus.
    const codes = vocabulary.scan([spellings]).tokens.map((token) => token & ~1);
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
  const words = new TextDecoder().decode(vocabulary.spellings()).split('\n').slice(0, -1);
  return new Corpus(source.name, infos, words, texts);
}
