import type { ColumnTable } from 'arquero';
import { sentencesOf, type CoreRow } from '../report/content/inventions.js';
import { counted } from '../wording/counts.js';
import { widthOf } from './aligned.js';
import { clearProgress, printable } from './terminal.js';

const INDENT = 4;
/** Longer lines are hard to read. */
const WIDEST = 100;

/** Text broken between words, with a label before its first line and the others set in as far. */
function wrap(label: string, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && label.length + widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line, at) => (at === 0 ? label : ' '.repeat(label.length)) + line);
}

/** Rows of the core list for people to read: each with its title, its facts and its reasons in full. */
export function describeInventions(core: ColumnTable, width: number): string {
  const margin = ' '.repeat(INDENT);
  const paragraphs = (core.objects() as CoreRow[]).map(({ rank, id, kind, title, year, assignee, members, why }) => {
    const number = kind ? `${id} ${kind}` : id;
    const facts = [title && number, year, assignee, members.length > 1 && counted(members.length, 'record')];
    return [
      ...wrap((rank === null ? '' : `${rank}. `).padStart(INDENT), title ?? number, width),
      ...wrap(margin, facts.filter(Boolean).join(' · '), width),
      ...sentencesOf(why).flatMap((reason) => wrap(`${margin}- `, reason, width)),
    ].join('\n');
  });
  return `\n${paragraphs.join('\n\n')}\n`;
}

export function printInventions(core: ColumnTable): void {
  clearProgress();
  process.stdout.write(describeInventions(core, Math.min(process.stdout.columns || 80, WIDEST)));
}
