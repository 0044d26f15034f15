/** The user's own labels, which rename areas and merge them. */
import { groupBy } from '../collections/group-by.js';
import { InputError } from '../run/errors.js';
import type { TableLike } from '../tables/table-like.js';
import { textPairs } from '../tables/text-pairs.js';
import { didYouMean } from '../wording/nearest.js';
import type { Area, Region, Survey } from './survey.js';

const WHAT = 'The table of labels';

const keyOf = (label: string): string => label.toLowerCase().replace(/\s+/g, ' ');

export function readLabels(labels: TableLike | undefined): { area: string; label: string }[] {
  return textPairs(labels, WHAT, ['area', 'label']).map(([area, label]) => ({ area, label }));
}

/** One region of several with one label. It has the number of the first, and the best phrases of each. */
function merge(parts: Region[], label: string): Region {
  const lists = parts.map((part) => [part.label, ...part.phrases]);
  const inTurn = lists
    .flatMap((list) => list.map((phrase, place) => ({ phrase, place })))
    .sort((a, b) => a.place - b.place);
  const phrases = [...new Set(inTurn.map(({ phrase }) => phrase))].filter((phrase) => keyOf(phrase) !== keyOf(label));
  const most = Math.max(...lists.map((list) => list.length - 1), parts.length);
  return {
    number: Math.min(...parts.map(({ number }) => number)),
    label,
    name: label,
    phrases: phrases.slice(0, most),
    nodes: parts.flatMap(({ nodes }) => nodes).sort((a, b) => a - b),
  };
}

/**
 * The surveys with the user's labels. Areas keep their numbers, so the table can be edited and used again.
 * @throws InputError if it names an area that there is not, or gives one two labels.
 */
export function relabel(surveys: Survey[], table: TableLike | undefined): Survey[] {
  const areas = surveys.flatMap((survey) => survey.areas);
  const regions = [...areas, ...areas.flatMap(({ subareas }) => subareas)];
  const given = new Map<Region, string>();
  for (const { area, label } of readLabels(table)) {
    const named = regions.filter((region) => keyOf(region.label) === keyOf(area));
    const found = named.length > 0 ? named : areas.filter(({ number }) => number === Number(area));
    if (found.length === 0) {
      const labels = regions.map((region) => region.label);
      throw new InputError(
        `${WHAT} names "${area}", which is no area's label or number (1 to ${areas.length}).${didYouMean(area, labels)}`,
      );
    }
    for (const region of found) {
      if (keyOf(given.get(region) ?? label) !== keyOf(label))
        throw new InputError(`${WHAT} gives "${region.label}" two labels.`);
      given.set(region, label);
    }
  }
  // An area that was not divided is its own subarea, under any label.
  for (const area of areas)
    if (area.subareas.length === 1 && given.has(area)) given.set(area.subareas[0], given.get(area) as string);

  function mergeAll<Part extends Region>(parts: Part[]): { merged: Region; parts: Part[] }[] {
    return [...groupBy(parts, (part) => keyOf(given.get(part) ?? part.label)).values()]
      .map((alike) => {
        const label = alike.map((part) => given.get(part)).find(Boolean) ?? alike[0].label;
        return {
          merged: alike.length === 1 && label === alike[0].label ? alike[0] : merge(alike, label),
          parts: alike,
        };
      })
      .sort((a, b) => b.merged.nodes.length - a.merged.nodes.length);
  }
  return surveys.map((survey) => ({
    ...survey,
    areas: mergeAll(survey.areas).map(({ merged, parts }): Area => ({
      ...merged,
      subareas: mergeAll(parts.flatMap(({ subareas }) => subareas)).map((subarea) => subarea.merged),
    })),
  }));
}
