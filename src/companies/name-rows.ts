import { runTask } from '../compute/tasks.js';
import { offerMergesTask, type Candidate } from '../names/offers.js';
import type { Run } from '../run/run.js';
import { NO_YEAR, type Collection } from './collection.js';
import type { Portfolio } from './portfolios.js';

export const NAME_COLUMNS = ['name', 'company', 'patents', 'rule', 'likely', 'reason', 'confirm'];

/** The share of a company's patents left out at each end of its years: old applications come out under a new name. */
const STRAGGLERS = 0.1;

function candidateOf({ company, spellings, patents }: Portfolio, collection: Collection): Candidate {
  const years = patents.map((patent) => collection.years[patent]).filter((year) => year !== NO_YEAR);
  years.sort((a, b) => a - b);
  const skipped = Math.floor(years.length * STRAGGLERS);
  return {
    words: (spellings.find(({ name }) => name === company) ?? spellings[0]).words,
    patents: patents.length,
    years: years.length > 0 ? [years[skipped], years.at(-1 - skipped)!] : null,
  };
}

/** A row for each spelling. A company's first row has the merge that is offered for it, if any. */
export async function nameRows(portfolios: Portfolio[], collection: Collection, run: Run): Promise<object[]> {
  const candidates = portfolios.map((portfolio) => candidateOf(portfolio, collection));
  const offers = new Map((await runTask(offerMergesTask, candidates, run)).map((offer) => [offer.from, offer]));
  return portfolios.flatMap(({ spellings }, at): object[] => {
    const offer = offers.get(at);
    if (!offer) return spellings;
    const offered = { ...spellings[0], likely: portfolios[offer.to].company, reason: offer.reason, confirm: 'no' };
    return [offered, ...spellings.slice(1)];
  });
}
