import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { listFiles } from '../corpus/files/list-files.js';
import { firstBytes, unpack, wholeBytes, type Content } from '../corpus/files/unpack.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import { startCall } from '../options/check-options.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { InputError } from '../run/errors.js';
import type { Run, RunOptions } from '../run/run.js';
import { rememberInput } from '../store/inputs.js';
import { Background, BUILT_IN_BACKGROUND, BUILT_IN_NAME, loadBackground } from './background.js';
import { countBackground } from './count-background.js';
import { namedFile } from './named-file.js';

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
        if (content.named) {
          throw new InputError(`${content.name} is not UTF-8 text. Unpack or convert it to use it as a background.`);
        }
        run.notify('background-not-text', { file: content.name });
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
 * `saveBackground` wrote. With no path, or the name that results give them, it gives the built-in counts.
 */
export async function readBackground(
  from?: string | string[] | Background,
  options: RunOptions = {},
): Promise<Background> {
  const run = startCall('readBackground', RUN_OPTIONS, options);
  if (from instanceof Background) return from;
  if (from == null || String(from) === BUILT_IN_NAME) return (builtIn ??= loadBackground(BUILT_IN_BACKGROUND));
  const paths = [from].flat();
  if (paths.length === 0 || paths.some((path) => typeof path !== 'string')) {
    throw new InputError('The background must be the path of a file or a folder of text, or a list of them.');
  }
  for (const path of paths) rememberInput(namedFile(path, 'background'));
  if (paths.length === 1 && paths[0].endsWith('.background')) return loadBackground(paths[0]);
  return countBackground(documentsOf(paths, run), paths.map((path) => basename(path)).join(', '), run);
}
