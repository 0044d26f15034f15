import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { InputError } from '../run/errors.js';
import { startRun } from '../run/run.js';
import { loadVersioned, saveVersioned } from '../store/versioned.js';
import type { Candidates } from './candidates.js';
import { settleCandidates, type CandidateOptions } from './options.js';
import { PhraseStatistics, type StatisticsData } from './statistics.js';
import { tagPatents } from './tag-patents.js';

const FORMAT = { kind: 'set of phrase statistics', version: 1 };

/** Counts a collection's words and candidate phrases. Pass the result as `statistics` to rank other patents by it. */
export async function collectPhraseStatistics(
  patents: Patents,
  options: CandidateOptions = {},
): Promise<PhraseStatistics> {
  const run = startRun(options);
  const source = toSource(patents);
  const statistics = new PhraseStatistics(source.name, settleCandidates(options));
  for await (const batch of tagPatents(source, { ...statistics.settings, gather: true, choose: null }, run)) {
    statistics.addCandidates(batch.candidates as Candidates, batch.patents);
  }
  return statistics;
}

/** The statistics of several collections together, exactly as if they had been read as one. Shared patents count twice. */
export function mergePhraseStatistics(parts: PhraseStatistics[]): PhraseStatistics {
  if (parts.length === 0) throw new InputError('There are no phrase statistics to merge.');
  const merged = new PhraseStatistics([...new Set(parts.map(({ name }) => name))].join(', '), parts[0].settings);
  for (const part of parts) merged.addData(part.toData());
  return merged;
}

export function savePhraseStatistics(statistics: PhraseStatistics, path: string): Promise<void> {
  return saveVersioned(path, FORMAT, statistics.toData());
}

export async function loadPhraseStatistics(path: string): Promise<PhraseStatistics> {
  const data = await loadVersioned<StatisticsData>(path, FORMAT);
  const statistics = new PhraseStatistics(data.name, data.settings);
  statistics.addData(data);
  return statistics;
}
