import { element, type Child } from './dom.js';
import { numberOf, type Entry } from './unpack.js';

/** The address names a view and perhaps an open patent, as in `#patents/12`, so Back and bookmarks work. */
export function currentRoute(): { view: string; position: number | null } {
  const [, view = 'patents', position] =
    /^#(landscape|topics|companies|trust|notes|patents)(?:\/(\d+))?$/.exec(location.hash) ?? [];
  return { view, position: position === undefined ? null : Number(position) - 1 };
}

export const patentAddress = (patent: Entry, view: string): string => `#${view}/${patent.position + 1}`;

/** A link that opens a patent over a view. */
export function patentLink(patent: Entry, view: string): Child {
  return element('a', { href: patentAddress(patent, view) }, patent.title ?? numberOf(patent));
}
