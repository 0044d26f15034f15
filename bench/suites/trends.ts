import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitMmpp, fitTopics, openPatents, type MmppFit } from '../../dist/index.js';
import { binCounts } from '../../dist/trends/binning.js';
import { corpusPath, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

/** The MMPP fit alone, on real topics' yearly counts. Neither side's time includes loading its libraries. */
export default async function* trendsSuite(): AsyncGenerator<Row> {
  for (const [corpus, topics] of [
    ['neural-networks', 18],
    ['ferrofluids-all', 4],
    ['software-abstracts', 233],
  ] as const) {
    const counts = (await fitTopics(openPatents(corpusPath(corpus)), { topics })).counts();
    const series = counts
      .groupby('topic')
      .partitions()
      .map((rows) => Array.from(rows, (row): number => counts.get('count', row)));
    const path = scratchPath('series.json');
    writeFileSync(path, JSON.stringify(series.map((counts) => ({ counts, rates: binCounts(counts).rates }))));
    let fits: MmppFit[] = [];
    const seconds = await timeCall(async () => (fits = await fitMmpp(series)));
    const [peerSeconds, peerFit] = measurePeer('python', [join(root, 'bench/peers/hmmlearn_fit.py'), path])
      .stdout.split(' ')
      .map(Number);
    const fit = fits.reduce((sum, { history }) => sum + history[history.length - 1], 0) / fits.length;
    const input = `${topics} topics of ${corpus}, ${series[0].length} years`;
    const note = `mean log-likelihood ${fit.toFixed(2)} against ${peerFit.toFixed(2)}`;
    yield { feature: 'MMPP', input, via: 'API', seconds, peer: 'hmmlearn', peerSeconds, note };
  }
}
