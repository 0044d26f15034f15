import { Parser } from 'saxen';
import { LIMITS } from '../limits.js';
import { decodeEntities } from './entities.js';
import { BadRecord } from './runs.js';
import { collapse } from './values.js';

/** An element of a document. Prose has no children: its markup is gone, and its text has a line per paragraph. */
export interface Element {
  name: string;
  children: Element[];
  text: string;
}

/** What an element is to the reader. One without a role is part of the tree, or inline markup inside prose. */
export type Role =
  /** Starts prose. */
  | 'prose'
  /** Inside prose, a line of its own. */
  | 'paragraph'
  /** Inside prose, parts the words around it. */
  | 'gap'
  /** Inside prose, parts no words whatever it holds. */
  | 'phrase'
  /** Left out with all that it holds. */
  | 'skipped';

export const CUT_OFF = 'the document is cut off';

/** Parses XML that has no DOCTYPE into a tree under a nameless root. */
export function parseTree(xml: string, roles: Map<string, Role>, onUnknownEntity: () => void): Element {
  const open: Element[] = [{ name: '', children: [], text: '' }];
  let depth = 0;
  // The depths at which the prose, the phrase and the skipped element that are now open began; 0 for none.
  let [prose, phrase, skipped] = [0, 0, 0];
  let lines: string[] = [];
  let text = '';

  const part = (role: Role | undefined): void => {
    if (phrase || role === undefined) return;
    if (role === 'gap') text += ' ';
    if (role !== 'paragraph' && role !== 'prose') return;
    const line = collapse(text);
    if (line) lines.push(line);
    text = '';
  };
  const add = (more: string): void => {
    if (prose) text += more;
    else open[open.length - 1].text += more;
  };

  new Parser()
    .on('openTag', (name) => {
      if (++depth > LIMITS.nesting) throw new BadRecord(`elements nest deeper than the limit of ${LIMITS.nesting}`);
      if (skipped) return;
      const role = roles.get(name);
      if (role === 'skipped') skipped = depth;
      else if (prose && role === 'phrase') phrase ||= depth;
      else if (prose) part(role);
      else {
        const element: Element = { name, children: [], text: '' };
        open[open.length - 1].children.push(element);
        open.push(element);
        if (role === 'prose') prose = depth;
      }
    })
    .on('closeTag', (name) => {
      if (skipped) skipped = skipped === depth ? 0 : skipped;
      else if (phrase === depth) phrase = 0;
      else if (!prose) open.pop();
      else part(roles.get(name));
      if (prose !== depth--) return;
      (open.pop() as Element).text = lines.join('\n');
      [prose, lines] = [0, []];
    })
    .on('text', (raw) => skipped || add(decodeEntities(raw, onUnknownEntity)))
    .on('cdata', (raw) => skipped || add(raw))
    .on('error', ({ message }) => {
      const isCut = /^(unclosed|unexpected end|missing start)/.test(message);
      throw new BadRecord(isCut ? CUT_OFF : `the XML is not well formed (${message})`);
    })
    .parse(xml);
  if (depth > 0 || open[0].children.length === 0) throw new BadRecord(CUT_OFF);
  return open[0];
}

/** The elements at a path of names from `parent` down, such as `assignees/assignee`. `*` is any name. */
export function select(parent: Element | undefined, path: string): Element[] {
  let found = parent ? [parent] : [];
  for (const name of path.split('/')) {
    const next: Element[] = [];
    for (const { children } of found)
      for (const child of children) if (name === '*' || child.name === name) next.push(child);
    found = next;
  }
  return found;
}

/** The outermost elements of a name at any depth below some parents. */
export function within(parents: Element[], name: string): Element[] {
  return parents.flatMap(({ children }) =>
    children.flatMap((child) => (child.name === name ? child : within([child], name))),
  );
}

/** All the text in an element, without the layout between its children. */
export function textOf({ children, text }: Element): string {
  return children.length === 0 ? text : children.map(textOf).join('');
}

export function textAt(parent: Element | undefined, path: string): string | undefined {
  return select(parent, path).map(textOf)[0];
}

export function textsAt(parent: Element | undefined, ...paths: string[]): string[] {
  return paths.flatMap((path) => select(parent, path).map(textOf));
}
