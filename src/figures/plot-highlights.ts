import { checkOptions } from '../options/check-options.js';
import { listOf, text } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { findMarks } from '../phrases/marks.js';
import { splitWords } from '../text/tagging/tokenize.js';
import { InputError } from '../run/errors.js';
import { rowsWith, type TableLike } from '../tables/table-like.js';
import {
  HEIGHTLESS_OPTIONS,
  buildFigure,
  LEAST_WIDTH,
  type Figure,
  type FigureLayout,
  type FigureOptions,
} from './figure.js';
import { escapeText, shorten } from './text.js';
import { COLORS } from './theme.js';

/** The options of `plotHighlights`. */
export interface HighlightOptions extends Omit<FigureOptions, 'height'> {
  /** The patents to show. Default: the first two that have phrases and an abstract, or if none has one, a title. */
  ids?: string[];
}

interface Text {
  id: string;
  kind?: string | null;
  title?: string | null;
  abstract: string | null;
}

interface Phrase {
  id: string;
  kind?: string | null;
  rank: number;
  phrase: string;
}

const FONT = { size: 14, lineHeight: 24, characterWidth: 7.8 };
const LONGEST_TEXT = 3000;

/** The text as lines of markup, with every use of a phrase marked and its first one ranked. */
function markLines(written: string, phrases: Phrase[], width: number): string[] {
  const [text, ...spellings] = [written, ...phrases.map(({ phrase }) => phrase)].map((own) => own.replace(/\s+/g, ' '));
  const [marks] = findMarks([text], spellings, splitWords);
  const cuts = [0, ...marks.flatMap(({ start, end }) => [start, end])];
  const pieces = cuts.map((cut, at) => text.slice(cut, cuts[at + 1]));
  const ranks = new Map(phrases.map(({ rank }, at) => [at, rank]));
  const lines = [''];
  let used = 0;
  pieces.forEach((piece, at) => {
    const isPhrase = at % 2 === 1;
    for (const word of isPhrase ? [piece] : piece.split(/(?<= )/)) {
      if (used + word.length > width && lines.at(-1)!.endsWith(' ')) [lines[lines.length], used] = ['', 0];
      const rank = isPhrase && ranks.get(marks[at >> 1].phrase);
      const marked = `<span style="color:${COLORS.blue}"><b>${escapeText(word)}</b>${rank ? `<sup>${escapeText(rank)}</sup>` : ''}</span>`;
      lines[lines.length - 1] += isPhrase ? marked : escapeText(word);
      if (rank) ranks.delete(marks[at >> 1].phrase);
      used += word.length;
    }
  });
  return lines;
}

const HIGHLIGHT_OPTIONS: Schema<HighlightOptions> = { ...HEIGHTLESS_OPTIONS, ids: listOf(text) };

/** Abstracts with their catchphrases marked (Jalal et al., Figure 1). `phrases` is what `extractPhrases` gives. */
export function plotHighlights(patents: TableLike, phrases: TableLike, given: HighlightOptions = {}): Figure {
  const options = checkOptions('plotHighlights', HIGHLIGHT_OPTIONS, given);
  const texts = rowsWith<Text>(patents, 'The table of patents', ['id', 'abstract']);
  const rows = rowsWith<Phrase>(phrases, 'The table of phrases', ['id', 'rank', 'phrase']);
  const withPhrases = new Set(rows.map(({ id }) => id));
  const marked = texts.filter(({ id }) => withPhrases.has(id));
  const hasAbstracts = marked.some(({ abstract }) => abstract);
  const usable = marked.filter(({ title, abstract }) => (hasAbstracts ? abstract : title));
  const chosen = (options.ids ?? usable.slice(0, 2).map(({ id }) => id)).map((wanted) => {
    const found = usable.find(({ id }) => id === wanted);
    if (!found) throw new InputError(`No patent with the id "${wanted}" has both an abstract and phrases.`);
    return found;
  });
  if (chosen.length === 0) throw new InputError('No patent has both an abstract and phrases.');

  const width = options.width ?? LEAST_WIDTH;
  const characters = Math.floor((width - 24) / FONT.characterWidth);
  const lines = chosen
    .flatMap(({ id, kind, title, abstract }) => {
      const own = rows.filter((row) => row.id === id && (!row.kind || !kind || row.kind === kind));
      const heading = markLines(shorten(title ? `${id}: ${title}` : id, LONGEST_TEXT), own, characters);
      return [
        '',
        ...heading.map((line) => `<i>${line}</i>`),
        ...(abstract ? markLines(shorten(abstract, LONGEST_TEXT), own, characters) : []),
      ];
    })
    .slice(1);
  const layout: FigureLayout = {
    ...{ width, height: FONT.lineHeight * (lines.length + 1), margin: { l: 12, r: 12, t: 6, b: 6 } },
    xaxis: { visible: false, fixedrange: true, range: [0, 1] },
    yaxis: { visible: false, fixedrange: true, range: [lines.length, 0] },
    annotations: lines.flatMap((text, at) =>
      text
        ? { text, x: 0, y: at + 1, xanchor: 'left', yanchor: 'bottom', showarrow: false, font: { size: FONT.size } }
        : [],
    ),
  };
  const caption = 'Catchphrases are in bold blue, with their rank in the patent.';
  const printed = (width: number): Figure => plotHighlights(patents, phrases, { ...given, width });
  return buildFigure(
    {
      title: `${hasAbstracts ? 'Abstracts' : 'Titles'} and their catchphrases`,
      caption,
      source: phrases,
      traces: [],
      layout,
      printed,
    },
    options,
  );
}
