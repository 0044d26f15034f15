/** The user's own labels, which rename areas and merge them. */
import { groupBy } from '../collections/group-by.js';
import { InputError } from '../run/errors.js';
import { cellText, splitList } from '../store/cell-text.js';
import { toRows, type TableLike } from '../tables/table-like.js';
import { textPairs } from '../tables/text-pairs.js';
import { counted } from '../wording/counts.js';
import { didYouMean } from '../wording/nearest.js';
import { largestFirst, type Area, type Region, type Survey } from './survey.js';

const WHAT = 'The table of labels';
/** What an edited table of areas says besides. */
const OF_AREAS = ['name', 'inventions', 'merged'] as const;

type Label = { area: string; label: string } & Partial<Record<(typeof OF_AREAS)[number], string>>;

const keyOf = (label: string): string => label.toLowerCase().replace(/\s+/g, ' ');

export function readLabels(labels: TableLike | undefined): Label[] {
  const rows = toRows(labels ?? []);
  return textPairs(rows, WHAT, ['area', 'label']).map(([area, label], at) => {
    const others = Object.entries(rows[at])
      .map(([column, value]) => [keyOf(column), cellText(value).trim()])
      .filter(([column, text]) => OF_AREAS.some((wanted) => wanted === column) && text !== '');
    return { area, label, ...Object.fromEntries(others) };
  });
}

/** The areas and subareas with this label, or else the area with this number. */
function findRegions(areas: Area[], wanted: string): Region[] {
  const regions = [...areas, ...areas.flatMap(({ subareas }) => (subareas.length > 1 ? subareas : []))];
  const named = regions.filter(({ label }) => keyOf(label) === keyOf(wanted));
  const found = named.length > 0 ? named : areas.filter(({ number }) => number === Number(wanted));
  if (found.length > 0) return found;
  const labels = regions.map(({ label }) => label);
  throw new InputError(
    `${WHAT} names "${wanted}", which is no area's label or number (1 to ${areas.length}).${didYouMean(wanted, labels)}`,
  );
}

/** The label that the table gives to each region that it names. */
function givenLabels(areas: Area[], table: TableLike): Map<Region, string> {
  const given = new Map<Region, string>();
  for (const { area, label, name, inventions, merged = '' } of readLabels(table)) {
    const found = [area, ...splitList(merged)].flatMap((wanted) => findRegions(areas, wanted));
    const size = found.reduce((sum, region) => sum + region.inventions.length, 0);
    if (inventions && Number(area) && Number(inventions.replace(/\.0+$|\D/g, '')) !== size) {
      throw new InputError(
        `${WHAT} has ${inventions} in "inventions" for area ${area}, which has ${counted(size, 'invention')}. ` +
          'So it is not the table of areas for these data and options. Name each area by its label, not its number.',
      );
    }
    // Maps show the name, so that may be the cell that was edited.
    const wanted = name && inventions && label === found[0].label && name !== found[0].name && !merged ? name : label;
    for (const region of found) {
      if (keyOf(given.get(region) ?? wanted) !== keyOf(wanted))
        throw new InputError(`${WHAT} gives "${region.label}" two labels.`);
      given.set(region, wanted);
    }
  }
  return given;
}

/** One region of several with one label. It has the lowest of their numbers, and the best phrases of each. */
function merge(parts: Region[], label: string): Region {
  const lists = parts.map((part) => [part.label, ...part.phrases]);
  const inTurn = lists
    .flatMap((list) => list.map((phrase, place) => ({ phrase, place })))
    .sort((a, b) => a.place - b.place);
  const phrases = [...new Set(inTurn.map(({ phrase }) => phrase))].filter((phrase) => keyOf(phrase) !== keyOf(label));
  const most = Math.max(...lists.map((list) => list.length - 1), parts.length);
  const [number, ...merged] = parts.map((part) => part.number).sort((a, b) => a - b);
  return {
    number,
    merged,
    label,
    name: label,
    phrases: phrases.slice(0, most),
    nodes: parts.flatMap(({ nodes }) => nodes).sort((a, b) => a - b),
    inventions: parts.flatMap(({ inventions }) => inventions),
  };
}

/**
 * The surveys with the user's labels. Areas keep their numbers, so the table can be edited and used again.
 * @throws InputError if it names an area that there is not, or gives one two labels.
 */
export function relabel(surveys: Survey[], table: TableLike | undefined): Survey[] {
  if (!table) return surveys;
  const given = givenLabels(
    surveys.flatMap(({ areas }) => areas),
    table,
  );
  function mergeAll<Part extends Region>(parts: Part[]): { whole: Region; parts: Part[] }[] {
    return [...groupBy(parts, (part) => keyOf(given.get(part) ?? part.label)).values()]
      .map((alike) => {
        const label = alike.map((part) => given.get(part)).find(Boolean) ?? alike[0].label;
        return { whole: alike.length === 1 && label === alike[0].label ? alike[0] : merge(alike, label), parts: alike };
      })
      .sort((a, b) => largestFirst(a.whole, b.whole));
  }
  function toArea({ whole, parts }: { whole: Region; parts: Area[] }): Area {
    const subareas = parts.flatMap((part) => part.subareas);
    // An area that was not divided is its own subarea, under any label.
    if (subareas.length === 1 && whole !== parts[0]) given.set(subareas[0], whole.label);
    return { ...whole, subareas: mergeAll(subareas).map((subarea) => subarea.whole) };
  }
  return surveys.map((survey) => ({ ...survey, areas: mergeAll(survey.areas).map(toArea) }));
}
