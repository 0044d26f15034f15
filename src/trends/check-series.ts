import { InputError } from '../run/errors.js';
import { isList } from '../store/cell-text.js';

export const MOST_COUNT = 1e15;

function checkCounts(what: string, given: ArrayLike<number>): number[] {
  return Array.from(given, (count) => {
    if (typeof count === 'number' && count >= 0 && count <= MOST_COUNT) return count;
    throw new InputError(
      `${what}: a count must be a number from 0 to 10¹⁵, not ${typeof count === 'string' ? `"${count}"` : count}.`,
    );
  });
}

/** The series as plain arrays, if they are equally long lists of counts. */
export function checkSeries(call: string, series: readonly ArrayLike<number>[]): number[][] {
  if (!Array.isArray(series) || !Array.from(series).every(isList)) {
    throw new InputError(
      `${call} takes a list of series, each a list of counts. For one series, write ${call}([counts]).`,
    );
  }
  return series.map((given: ArrayLike<number>, at) => {
    const what = `${call}, series ${at + 1}`;
    if (given.length === 0) throw new InputError(`${what} is empty.`);
    if (given.length !== series[0].length) {
      throw new InputError(
        `${what} has ${given.length} counts and the first ${series[0].length}. All must be equally long.`,
      );
    }
    return checkCounts(what, given);
  });
}

/** The exposure as a plain array, if it has a volume for each year, and one above 0 wherever a series has a count. */
export function checkExposure(call: string, given: ArrayLike<number>, series: number[][]): number[] {
  if (!isList(given) || series.some(({ length }) => length !== given.length)) {
    throw new InputError(`${call}: \`exposure\` must be a list with a volume for each year of the series.`);
  }
  const exposure = checkCounts(`${call}, \`exposure\``, given);
  const year = exposure.findIndex((volume, at) => volume === 0 && series.some((counts) => counts[at] > 0));
  if (year >= 0) throw new InputError(`${call}: year ${year + 1} has a count, but its \`exposure\` is 0.`);
  return exposure;
}
