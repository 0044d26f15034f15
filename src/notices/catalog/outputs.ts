import type { Catalog } from '../entry.js';

export const NO_BROWSER =
  'Static pictures (SVG, PNG, PDF) need Chrome or Chromium, and none was found. Install one, or set NUGGETS_CHROMIUM ' +
  'to its path. Interactive figures work without it.';

/** The notices of figures, exhibits and the report. */
export const OUTPUTS_NOTICES = {
  'file-kept': {
    say: ({ kept, written }: { kept: string; written: string }) =>
      `${kept} was made, edited or given as input by you, so it stays as it is. The new one is ${written}.`,
  },
  'files-backed-up': {
    say: ({ backup }: { backup: string }) =>
      `The folder has no record of which files you edited, so its earlier results were copied to ${backup}.`,
  },
  'earlier-files': {
    say: ({ names }: { names: string[] }) => `These files are not from this run: ${names.join(', ')}.`,
  },
  'no-browser': {
    say: ({ formats }: { formats: string[] }) => `Figures are written as ${formats.join(', ')} only. ${NO_BROWSER}`,
  },
  'stop-words-split': {
    say: ({ path, count }: { path: string; count: number }) =>
      `The lines of ${path} are too long for phrases, so it is read as ${count} single stop words.`,
  },
  skipped: {
    say: ({ what, cause }: { what: string; cause: string }) => `Skipped ${what.replace(/\.$/, '')}. ${cause}`,
  },
  'no-gold-list': {
    say: ({ what }: { what: string }) => `Skipped ${what} of Jalal et al. They need a gold list.`,
    cure: { option: 'gold', say: (option) => `Give the IPC Catchword Index with ${option}.` },
  },
  'smaller-than-published': {
    say: ({ fewest }: { fewest: number }) =>
      `No domain has the ${fewest} patents that Hu et al. ask for, so smaller ones are used.`,
  },
} satisfies Catalog;
