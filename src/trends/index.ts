export type { CourseName } from './courses.js';
export { describeTopics } from './describe-topics.js';
export { findCourses } from './find-courses.js';
export { filterTopics, fitTrends, type TrendModel, type TrendOptions } from './fit-trends.js';
export { fitMmpp, type MmppFit, type MmppOptions } from './mmpp.js';
export type { Trend, TrendShape } from './binning.js';
export type { Chain } from './baum-welch.js';
