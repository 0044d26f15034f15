/** Why a domain cannot be studied. */

export const NO_USABLE_WORDS =
  'there are no usable words (the text is empty, not English, or all stop words and numbers)';

export interface Obstacle {
  domain: string;
  cause: string;
}

const MOST_NAMED = 5;

/** The first few domains, each with its cause. */
export function listObstacles(obstacles: readonly Obstacle[]): string {
  const named = obstacles.slice(0, MOST_NAMED).map(({ domain, cause }) => `in domain "${domain}", ${cause}`);
  return [...named, ...(obstacles.length > MOST_NAMED ? [`and ${obstacles.length - MOST_NAMED} more`] : [])].join('; ');
}
