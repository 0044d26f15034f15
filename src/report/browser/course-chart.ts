/** The course of an area or a topic, as its card shows it. Words and line are both the model's. */
import type { CourseName } from '../../trends/courses.js';
import type { ShareCourse } from '../packed.js';
import { smallPercent, spanOf } from '../wording.js';
import { element, type Child } from './dom.js';

const NAMES: Record<CourseName, string> = {
  rising: '↗ Rising',
  falling: '↘ Falling',
  peaked: '∧ Peaked',
  dipped: '∨ Dipped',
  steady: '→ Steady',
  unknown: 'Too few to tell a course',
};

/** The share of a year with fewer patents says little, so it is drawn pale and does not set the scale. */
const FEWEST_FOR_SHARE = 20;

export const courseName = ({ course }: ShareCourse): HTMLElement =>
  element('strong', { 'data-course': course }, NAMES[course]);

/** The years that the model gives its first and last share, and between them those of a peak or a dip. */
export function courseFigures({ course, firstYear, rates }: ShareCourse): Child {
  if (course === 'unknown') return null;
  const spells: { rate: number; years: number[] }[] = [];
  rates.forEach((rate, at) => {
    if (rate !== rates[at - 1]) spells.push({ rate, years: [] });
    spells.at(-1)!.years.push(firstYear + at);
  });
  const byRate = spells.toSorted((a, b) => a.rate - b.rate);
  const turn = course === 'peaked' ? byRate.at(-1) : course === 'dipped' ? byRate[0] : undefined;
  const told = spells.filter((spell) => [spells[0], turn, spells.at(-1)].includes(spell));
  return told.map(({ rate, years }, at) => [
    at > 0 && ', ',
    element('span', { class: 'whole' }, `${smallPercent(rate)} in ${spanOf(years)}`),
  ]);
}

function shape(tag: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A bar for each year's share, and the model's line. */
export function courseChart({ course, firstYear, shares, volumes, rates }: ShareCourse): Child {
  if (shares.length < 2) return null;
  const isThin = (at: number): boolean => volumes[at] < Math.min(FEWEST_FOR_SHARE, Math.max(...volumes) / 4);
  const highest = Math.max(...rates, ...shares.filter((_, at) => !isThin(at))) || 1;
  const heightOf = (share: number): number => Math.min(Math.round((96 * share) / highest), 100);
  const bars = (thin: boolean): string =>
    shares.map((share, at) => (isThin(at) === thin ? `M${at} 100h.85v-${heightOf(share)}h-.85z` : '')).join('');
  const line = rates
    .map((rate, at) => (volumes[at] ? `${volumes[at - 1] ? 'V' : `M${at} `}${100 - heightOf(rate)}h1` : ''))
    .join('');
  const years = [firstYear, firstYear + shares.length - 1];
  const label = `Its share of each year, ${spanOf(years)}`;
  return element(
    'div',
    { class: 'course' },
    shape(
      'svg',
      {
        class: 'bars',
        viewBox: `0 0 ${shares.length} 100`,
        preserveAspectRatio: 'none',
        role: 'img',
        'aria-label': label,
      },
      shape('path', { d: bars(false) }),
      shape('path', { d: bars(true), class: 'thin' }),
      shape('path', { d: course === 'unknown' ? '' : line, class: 'model' }),
    ),
    element(
      'p',
      { class: 'axis', 'aria-hidden': 'true' },
      [years[0], `0 to ${smallPercent(highest)}`, years[1]].map((text) => element('span', {}, `${text}`)),
    ),
  );
}
