import { counted, digits } from '../../wording/counts.js';
import { listObstacles, type Obstacle } from '../../wording/obstacles.js';
import type { Catalog } from '../entry.js';

/** The notices of ranking. */
export const RANKING_NOTICES = {
  'domains-not-ranked': {
    say: ({ obstacles, domains }: { obstacles: Obstacle[]; domains: number }) =>
      `${obstacles.length} of ${domains} domains are not ranked: ${listObstacles(obstacles)}.`,
  },
  'approximate-neighbours': {
    say: ({ most }: { most: number }) => `In a domain of over ${digits(most)} patents, neighbours are approximate.`,
    cure: { option: 'search', say: (option) => `Set ${option} to exact for the true ones, which takes longer.` },
  },
  'setting-not-read': {
    say: ({ methods, setting, readers }: { methods: string[]; setting: string; readers: string[] }) =>
      `The ${methods.join(', ')} ${methods.length > 1 ? 'methods ignore' : 'method ignores'} \`${setting}\`, ` +
      `which is a setting of ${readers.join(', ')}.`,
  },
  'patents-without-own-topics': {
    say: ({ domain, count }: { domain: string; count: number }) =>
      `Your table gives no topic to ${counted(count, 'patent')} of domain "${domain}". A patent without one has no score.`,
  },
  'model-gives-words-only': {
    say: ({ readers }: { readers: string[] }) =>
      `The model only decides how the text is read. Its topics are used by ${readers.join(', ')}.`,
  },
  'model-already-fitted': {
    say: ({ settings }: { settings: string[] }) =>
      `The model is already fitted, so on its topics this has no effect: ${settings.map((name) => `\`${name}\``).join(', ')}.`,
  },
  'domain-without-scores': {
    say: ({ domain, cause }: Obstacle) => `Domain "${domain}" has no scores: ${cause}.`,
  },
  'too-few-years': {
    say: ({ domain }: { domain: string }) =>
      `Domain "${domain}" spans under three years, and the paper's method scores neither the first nor the last.`,
  },
  'all-topics-filtered': {
    say: ({ domain }: { domain: string }) =>
      `Every topic of domain "${domain}" was filtered as noise, so all its scores are 0.`,
  },
  'reference-is-one-field': {
    say: ({ domains }: { domains: number }) =>
      `The reference's ${domains} domains count as one field: the portfolio's domains do not name them.`,
  },
  'reference-lacks-domains': {
    say: ({ domains }: { domains: (string | null)[] }) =>
      `The reference has no patents in these domains, which stand alone: ${domains.join(', ')}.`,
  },
  'reference-lacks-years': {
    say: ({ years }: { years: number[] }) =>
      `The reference has no patents of ${years.join(', ')}, so percentiles there compare the portfolio with itself.`,
  },
} satisfies Catalog;
