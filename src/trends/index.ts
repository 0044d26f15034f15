export { describeTopics } from './describe-topics.js';
export { filterTopics, fitTrends, type TrendModel, type TrendOptions } from './fit-trends.js';
export { fitMmpp, type MmppFit } from './mmpp.js';
export type { Trend } from './binning.js';
export type { Chain } from './baum-welch.js';
