import { isDeepStrictEqual } from 'node:util';

const redrawn = new WeakMap<object, { asMade: object; printed: (width: number) => object }>();

/** Remembers how a figure lays itself out for print, beside the figure, which stays plain data. */
export function rememberPrinted<Figure extends object>(figure: Figure, printed: (width: number) => Figure): void {
  redrawn.set(figure, { asMade: structuredClone(figure), printed });
}

/** The figure laid out anew for a width, if it knows how, with whatever the user has changed in it since. */
export function redrawForPrint<Figure extends object>(figure: Figure, width: number): Figure {
  const known = redrawn.get(figure);
  return known ? (carryEdits(known.asMade, figure, known.printed(width)) as Figure) : figure;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function carryEdits(asMade: unknown, edited: unknown, anew: unknown): unknown {
  if (isDeepStrictEqual(asMade, edited)) return anew;
  if (!isObject(asMade) || !isObject(edited) || !isObject(anew)) return edited;
  const carry = (key: string | number): unknown => carryEdits(asMade[key], edited[key], anew[key]);
  if (Array.isArray(edited) && Array.isArray(anew)) {
    return (edited.length === asMade.length ? anew : edited)
      .map((_, at) => carry(at))
      .filter((item) => item !== undefined);
  }
  return Object.fromEntries(Object.keys({ ...anew, ...edited }).map((key) => [key, carry(key)]));
}
