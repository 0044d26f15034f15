export type Random = () => number;

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

/** Picks the first items most often. */
export const pickSkewed = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() ** 2.5 * items.length)];

/** Close to a standard normal draw. */
export const noise = (random: Random): number => (random() + random() + random() - 1.5) * 2;
