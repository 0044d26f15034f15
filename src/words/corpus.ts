import { isDeepStrictEqual } from 'node:util';
import { sharedArray } from '../compute/arrays.js';
import type { PatentInfo } from '../corpus/patent-info.js';
import { TEXT_FIELDS } from '../corpus/patent.js';
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { recode } from '../text/vocabulary.js';
import { chooseDepth, cutToDepth, findUnread, narrowDepth, type CodedText, type Depth, type Unread } from './depth.js';
import type { Documents } from './documents.js';
import type { WordSettings } from './options.js';

export type { PatentInfo };

/** The patents that are compared with each other, and their words. */
export interface Domain {
  name: string;
  /** In an order that depends on their words and dates, never on their order in the input. */
  patents: PatentInfo[];
  corpus: Corpus;
  /** For each patent, its position in `Corpus.patents`. */
  rows: number[];
  /** One for each patent. A patent without usable words has an empty one. */
  documents: Documents;
  /** How much of each patent the documents hold, and what that left out. */
  depth: Depth;
  unread: Unread[];
}

/** The domain of all patents when none has a domain, and of those that lack one when others have. */
const WHOLE_INPUT = 'all';
const NO_DOMAIN = '(no domain)';

/** The positions of each domain's members, given each patent's domain. */
export function rowsByDomainOf(domains: (string | null)[]): Map<string, number[]> {
  const unnamed = domains.some((domain) => domain !== null) ? NO_DOMAIN : WHOLE_INPUT;
  return groupBy(indices(domains.length), (row) => domains[row] ?? unnamed);
}

/** Patents whose text has been turned into numbered words. */
export class Corpus {
  /** The positions in `patents` of each domain's members. */
  readonly rowsByDomain: Map<string, number[]>;
  /** Studies that run side by side share a domain while one of them holds it. */
  private readonly built = new Map<string, { members: number[]; domain: WeakRef<Domain> }>();

  constructor(
    /** What to call the data in messages and captions. */
    readonly name: string,
    /** In the order of the input. */
    readonly patents: PatentInfo[],
    readonly words: string[],
    /** All of each patent's words, however few of them its domain reads. */
    readonly texts: CodedText[],
    readonly settings: WordSettings,
    /** The positions of the patents with text that is not English. */
    private readonly foreign: ReadonlySet<number>,
    private readonly isApart: (row: number) => boolean = () => false,
  ) {
    this.rowsByDomain = rowsByDomainOf(patents.map(({ domain }) => domain));
  }

  /** In alphabetical order. */
  get domainNames(): string[] {
    return [...this.rowsByDomain.keys()].sort(compareText);
  }

  /** Why a patent has no words, or null if it has some. */
  lackOfWords(row: number): string | null {
    if (this.texts[row].tokens.length > 0) return null;
    return this.foreign.has(row) ? 'the text is not in English' : 'no usable words';
  }

  /** The same corpus with some patents set apart, such as a portfolio: a field is read only if both sides have it. */
  withSideApart(isApart: (row: number) => boolean): Corpus {
    return new Corpus(this.name, this.patents, this.words, this.texts, this.settings, this.foreign, isApart);
  }

  /** The depth at which some patents can be compared, within that of a model. */
  depthOf(members: number[], fitted?: Depth): Depth {
    const sides = [...groupBy(members, this.isApart).values()];
    const shared = chooseDepth(
      sides.map((rows) => rows.map((row) => this.texts[row])),
      this.settings,
    );
    return fitted ? narrowDepth(fitted, shared) : shared;
  }

  /** Builds a domain with a vocabulary of its own. It copies the words, so hold only a few at a time. */
  domain(name: string, members = this.rowsByDomain.get(name) ?? [], depth = this.depthOf(members)): Domain {
    const earlier = this.built.get(name);
    const held = earlier?.domain.deref();
    if (held && isDeepStrictEqual([earlier?.members, held.depth], [members, depth])) return held;
    const domain = this.build(name, members, depth);
    this.built.set(name, { members, domain: new WeakRef(domain) });
    return domain;
  }

  private build(name: string, members: number[], depth: Depth): Domain {
    const { patents, words } = this;
    const texts = new Array<CodedText>(patents.length);
    for (const row of members) texts[row] = cutToDepth(this.texts[row], depth);
    const frequencies = countDocuments(
      members.map((row) => texts[row]),
      words.length,
    );
    const used = indices(words.length).filter((word) => frequencies[word] > 0);
    used.sort((a, b) => frequencies[b] - frequencies[a] || compareText(words[a], words[b]));
    const codes = new Uint32Array(words.length);
    used.forEach((word, term) => (codes[word] = 2 * term));

    const rows = members.toSorted(
      (a, b) =>
        (patents[a].year ?? 0) - (patents[b].year ?? 0) ||
        compareText(patents[a].date ?? '', patents[b].date ?? '') ||
        compareTokens(texts[a].tokens, texts[b].tokens, codes) ||
        compareText(`${patents[a].id} ${patents[a].kind}`, `${patents[b].id} ${patents[b].kind}`),
    );
    const documents: Documents = {
      terms: used.map((word) => words[word]),
      documentFrequencies: Uint32Array.from(used, (word) => frequencies[word]),
      ...concatenate(
        rows.map((row) => texts[row]),
        codes,
      ),
    };
    const unread = findUnread(
      members.map((row) => this.texts[row]),
      depth,
    );
    return { name, patents: rows.map((row) => patents[row]), corpus: this, rows, documents, depth, unread };
  }
}

function countDocuments(texts: CodedText[], wordCount: number): Uint32Array {
  const frequencies = new Uint32Array(wordCount);
  const lastSeenIn = new Int32Array(wordCount).fill(-1);
  texts.forEach(({ tokens }, document) => {
    for (let at = 0; at < tokens.length; at++) {
      const word = tokens[at] >>> 1;
      frequencies[word] += +(lastSeenIn[word] !== document);
      lastSeenIn[word] = document;
    }
  });
  return frequencies;
}

function compareTokens(a: Uint32Array, b: Uint32Array, codes: Uint32Array): number {
  let difference = a.length - b.length;
  for (let at = 0; difference === 0 && at < a.length; at++) difference = codes[a[at] >>> 1] - codes[b[at] >>> 1];
  return difference;
}

function concatenate(texts: CodedText[], codes: Uint32Array): Pick<Documents, 'starts' | 'tokens' | 'fieldLengths'> {
  const starts = sharedArray(Uint32Array, texts.length + 1);
  const fieldLengths = sharedArray(Uint32Array, TEXT_FIELDS.length * texts.length);
  texts.forEach((text, document) => {
    starts[document + 1] = starts[document] + text.tokens.length;
    fieldLengths.set(text.fieldLengths, TEXT_FIELDS.length * document);
  });
  const tokens = sharedArray(Uint32Array, starts[texts.length]);
  texts.forEach((text, document) => recode(text.tokens, codes, tokens, starts[document]));
  return { starts, tokens, fieldLengths };
}
