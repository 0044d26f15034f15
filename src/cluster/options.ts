import { text } from '../options/kinds.js';
import { withFlag } from '../options/schema.js';

export const SHARED_OPTION = withFlag(text, '--shared <dir>', "a folder that all of the cluster's machines share");
