import { basename } from 'node:path';
import { toInputFile } from '../corpus/files/input-file.js';
import { listFiles } from '../corpus/files/list-files.js';
import { unpack } from '../corpus/files/unpack.js';
import { decodeEntities } from '../text/cleaning/entities.js';
import { collect } from '../compute/tasks.js';
import { checkOptions } from '../options/check-options.js';
import { records, text as anyText } from '../options/kinds.js';
import { InputError } from '../run/errors.js';
import { rememberInput } from '../store/inputs.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import { isWord } from '../text/tagging/tag-document.js';
import { splitWords } from '../text/tagging/tokenize.js';

const GOLD_FILE_OPTIONS = { encoding: anyText, ...records('data') };

interface Entry {
  phrase: string;
  sections: string[];
}

/** Every catchword of WIPO's index, at any depth, with the sections of the classes that it points to. */
async function catchwords(xml: string, name: string): Promise<Entry[]> {
  const { Parser } = await import('saxen');
  const entries: Entry[] = [];
  const open: Entry[] = [];
  let inIndication = false;
  new Parser()
    .on('openTag', (tag, attributes) => {
      if (tag === 'CWEntry') open.push(entries[entries.push({ phrase: '', sections: [] }) - 1]);
      if (tag === 'CWIndication') inIndication = true;
      const section = /^[sm]ref$/.test(tag) && (attributes().ref ?? '')[0];
      if (section) open.at(-1)?.sections.push(section);
    })
    .on('closeTag', (tag) => {
      if (tag === 'CWEntry') open.pop();
      if (tag === 'CWIndication') inIndication = false;
    })
    .on('text', (text) => {
      if (inIndication && open.length > 0) open[open.length - 1].phrase += decodeEntities(text, () => {});
    })
    .on('error', ({ message }) => {
      throw new InputError(`${name} is not well-formed XML (${message}). Download the index again.`);
    })
    .parse(xml);
  return entries.map(({ phrase, sections }) => ({ phrase, sections: [...new Set(sections)].sort() }));
}

/**
 * The lemmas that an entry stands for, normalised as candidates are: lower case, singular and without stop words.
 * Semicolons separate alternatives, and plurals in brackets, as in "leaf(-ves)" or "tooth (teeth)", are dropped.
 */
export function goldLemmas(phrase: string): string[] {
  const plain = phrase.toLowerCase().replace(/\((?:e?s|-[a-z]+)\)| \([a-z]+\)/g, '');
  const lemmas = plain.split(';').map((alternative) =>
    splitWords(alternative)
      .flatMap((token) => (isWord(token) && !token.word.stop ? token.word.lemma : []))
      .join(' '),
  );
  return lemmas.filter((lemma) => lemma !== '');
}

/**
 * Reads a gold list: WIPO's XML of the IPC Catchword Index, or one phrase on each line, also zipped or gzipped.
 * The table has `phrase`, `lemma`, its number of `words`, and from the XML its IPC `sections` (A to H).
 */
export async function readGoldList(path: string, options: { encoding?: string } = {}): Promise<Result> {
  const { encoding } = checkOptions('readGoldList', GOLD_FILE_OPTIONS, options);
  rememberInput(path);
  const entries: Entry[][] = [];
  for (const file of await listFiles([path])) {
    for await (const content of unpack(file)) {
      const text = Buffer.concat(await collect((await toInputFile(content, encoding)).utf8())).toString();
      if (/^\s*</.test(text)) entries.push(await catchwords(text, content.name));
      else entries.push(text.split(/[\r\n]+/).map((phrase) => ({ phrase, sections: [] })));
    }
  }
  const rows = entries.flat().flatMap(({ phrase, sections }) =>
    goldLemmas(phrase).map((lemma) => ({
      phrase: phrase.trim().replace(/\s+/g, ' '),
      lemma,
      words: lemma.split(' ').length,
      sections: sections.length > 0 ? sections : null,
    })),
  );
  if (rows.length === 0) {
    throw new InputError(`${path} has no phrases. Give the IPC Catchword Index as XML, or one phrase on each line.`);
  }
  return toResult(toColumns(rows, ['phrase', 'lemma', 'words', 'sections']), {
    data: basename(path),
    encoding: encoding ?? null,
  });
}
