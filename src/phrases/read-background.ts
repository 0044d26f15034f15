import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { listFiles } from '../corpus/files/list-files.js';
import { firstBytes, unpack, wholeBytes, type Content } from '../corpus/files/unpack.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import { startRun, type Run, type RunOptions } from '../run/run.js';
import { rememberInput } from '../store/inputs.js';
import { Background, BUILT_IN_BACKGROUND, loadBackground } from './background.js';
import { countBackground } from './count-background.js';

const TEXT_KEYS = ['text', 'body', 'content', ...TEXT_FIELDS];

const linesOf = (content: Content): AsyncIterable<string> =>
  createInterface({ input: Readable.from(content.bytes()), crlfDelay: Infinity });

async function* jsonTexts(content: Content): AsyncGenerator<string> {
  let number = 0;
  for await (const line of linesOf(content)) {
    number++;
    if (line.trim() === '') continue;
    let record: Record<string, unknown> | null;
    try {
      record = JSON.parse(line.trim());
    } catch {
      throw new InputError(`${content.name}, line ${number}: this is not JSON. Give one object on each line.`);
    }
    const texts = TEXT_KEYS.map((key) => record?.[key]).filter((text) => typeof text === 'string');
    if (texts.length === 0) throw new InputError(`${content.name}, line ${number}: there is no "text" key.`);
    yield texts.join('\n\n');
  }
}

async function* documentsOf(paths: string[], run: Run): AsyncGenerator<string> {
  for (const file of await listFiles(paths)) {
    for await (const content of unpack(file)) {
      if (content.worksheets || (await firstBytes(content.bytes(), 512)).includes(0)) {
        const cause = `${content.name} is not UTF-8 text`;
        if (content.named) throw new InputError(`${cause}. Unpack or convert it to use it as a background.`);
        run.onNotice(`${cause}, so it was left out of the background.`);
      } else if (/\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(content.name)) {
        yield* jsonTexts(content);
      } else if (content.named && paths.length === 1) {
        for await (const line of linesOf(content)) if (line.trim() !== '') yield line;
      } else {
        yield (await wholeBytes(content)).toString();
      }
    }
  }
}

let builtIn: Promise<Background> | undefined;

/**
 * Counts the words of text that is not patents. In a folder, a zip archive or a list of files, each file is a document.
 * In a text file given alone, each line is; in JSON Lines, each record's `text`. A `.background` file is one that
 * `saveBackground` wrote. With no path, it gives the built-in counts.
 */
export async function readBackground(
  from?: string | string[] | Background,
  options: RunOptions = {},
): Promise<Background> {
  if (from == null) return (builtIn ??= loadBackground(BUILT_IN_BACKGROUND));
  if (from instanceof Background) return from;
  const paths = [from].flat();
  if (paths.length === 0 || paths.some((path) => typeof path !== 'string')) {
    throw new InputError('The background must be the path of a file or a folder of text, or a list of them.');
  }
  paths.forEach(rememberInput);
  if (paths.length === 1 && paths[0].endsWith('.background')) return loadBackground(paths[0]);
  const run = startRun(options);
  return countBackground(documentsOf(paths, run), paths.map((path) => basename(path)).join(', '), run);
}
