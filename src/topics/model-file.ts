import { loadVersioned, saveVersioned, type StoredFormat } from '../store/versioned.js';
import { checkModel, TopicModel } from './model.js';

const MODEL_FORMAT: StoredFormat = { kind: 'topic model', version: 1 };

/** Saves a model to one versioned file. It holds words and counts, and no patent's text or id. */
export async function saveModel(model: TopicModel, path: string): Promise<void> {
  const { domains, about } = checkModel(model);
  await saveVersioned(path, MODEL_FORMAT, { domains, about });
}

/** Loads a model that `saveModel` wrote. Pass it to `rankPatents` as `model` to score patents without a refit. */
export async function loadModel(path: string): Promise<TopicModel> {
  const { domains, about } = await loadVersioned<Pick<TopicModel, 'domains' | 'about'>>(path, MODEL_FORMAT);
  return new TopicModel(domains, about);
}
