import { Parser } from 'saxen';
import { decodeEntities } from '../../text/cleaning/entities.js';
import { BadRecord } from './runs.js';

/** An element of a document, with the text that stands directly in it. */
export interface Element {
  name: string;
  children: Element[];
  text: string;
}

/** Parses XML that has no DOCTYPE into a tree under a nameless root. */
export function parseTree(xml: string, onUnknownEntity: () => void): Element {
  const open: Element[] = [{ name: '', children: [], text: '' }];
  new Parser()
    .on('openTag', (name) => {
      const element: Element = { name, children: [], text: '' };
      open[open.length - 1].children.push(element);
      open.push(element);
    })
    .on('closeTag', () => open.pop())
    .on('text', (raw) => (open[open.length - 1].text += decodeEntities(raw, onUnknownEntity)))
    .on('cdata', (raw) => (open[open.length - 1].text += raw))
    .on('error', ({ message }) => {
      throw new BadRecord(`the XML is not well formed (${message})`);
    })
    .parse(xml);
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
