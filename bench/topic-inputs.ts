import { existsSync, writeFileSync } from 'node:fs';
import { createRandom, shuffle } from '../dist/compute/random.js';
import { DRAFTING_WORDS, ENGLISH_STOP_WORDS, openPatents } from '../dist/index.js';
import { encodePatents } from '../dist/words/encode-patents.js';
import { corpusPath, scratchPath } from './measure.js';

/** One split of a corpus in each program's own text format. All hold the same words, stop words included. */
export interface TopicInputs {
  jsonLines: string;
  /** A line per patent: id, label and words, separated by tabs. */
  plain: string;
  heldOut: string;
  stopWords: string;
}

/** Writes a seeded training set and a held-out set, which shares no text with it. */
export async function topicInputs(name: string, training: number, heldOut: number): Promise<TopicInputs> {
  const [jsonLines, plain, held, stopWords] = ['jsonl', 'txt', 'held-out.txt', 'stop.txt'].map((ending) =>
    scratchPath(`${name}-${training}.${ending}`),
  );
  if (!existsSync(stopWords)) {
    const { patents, words, texts } = await encodePatents(openPatents(corpusPath(name)), {
      stopWords: [],
      lemmas: false,
      clean: false,
    });
    const rows = patents.map(({ id, year }, row) => {
      return { id, year, abstract: Array.from(texts[row].tokens, (token) => words[token >>> 1]).join(' ') };
    });
    const fitted = shuffle(rows, createRandom(7)).slice(0, training);
    const seen = new Set(fitted.map(({ abstract }) => abstract));
    const unseen = rows.slice(training).filter(({ abstract }) => !seen.has(abstract));
    writeFileSync(jsonLines, fitted.map((row) => `${JSON.stringify(row)}\n`).join(''));
    writeFileSync(plain, fitted.map(({ id, abstract }) => `${id}\tpatent\t${abstract}\n`).join(''));
    writeFileSync(
      held,
      unseen
        .slice(0, heldOut)
        .map(({ abstract }) => `${abstract}\n`)
        .join(''),
    );
    writeFileSync(stopWords, [...ENGLISH_STOP_WORDS, ...DRAFTING_WORDS].join('\n'));
  }
  return { jsonLines, plain, heldOut: held, stopWords };
}
