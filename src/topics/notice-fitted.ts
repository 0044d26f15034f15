import { isDeepStrictEqual } from 'node:util';
import { inDomain } from '../options/by-domain.js';
import type { Run } from '../run/run.js';
import type { TopicModel } from './model.js';
import { TOPIC_OPTIONS, type TopicOptions } from './settings.js';

/** Tells of the options that ask for another fit than the model's. */
export function noticeFitted(options: TopicOptions & { model?: TopicModel } & Run): void {
  const { model, topics } = options;
  if (!model) return;
  const { domains, about } = model;
  function differs(name: keyof TopicOptions): boolean {
    if (options[name] === undefined) return false;
    if (name === 'preset') return about.settings.engine !== 'gibbs' || about.settings.lemmas === true;
    if (name !== 'topics') return !isDeepStrictEqual(options[name], about.settings[name]);
    return domains.some((fitted) => (inDomain(topics, fitted.name) ?? fitted.topicCount) !== fitted.topicCount);
  }
  const settings = (Object.keys(TOPIC_OPTIONS) as (keyof TopicOptions)[]).filter(differs);
  if (settings.length > 0) options.notify('model-already-fitted', { settings });
}
