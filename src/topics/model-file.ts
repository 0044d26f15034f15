import { toNotice } from '../notices/notice.js';
import { loadVersioned, saveVersioned, type StoredFormat } from '../store/versioned.js';
import type { About } from '../tables/result.js';
import { WHOLE } from '../words/depth.js';
import type { WordSettings } from '../words/options.js';
import type { DomainTopics } from './fit-domain.js';
import { asSingleWords } from './fitted-words.js';
import { checkModel, TopicModel } from './model.js';

const MODEL_FORMAT: StoredFormat = { kind: 'topic model', version: 2, migrations: { 1: fromVersion1 } };

/** A model may be shared without the patents, so it is saved without the notices that list their ids. */
const NAMING_PATENTS = ['words-not-english', 'stray-years'];

type StoredModel = Pick<TopicModel, 'domains' | 'about' | 'domainsWithoutTopics'>;

interface Version1 {
  domains: Omit<DomainTopics, 'depth'>[];
  about: Omit<About, 'noticeData'>;
}

/** Version 1 read all of every field as it was written, and named the domains that it left out in a notice only. */
function fromVersion1({ domains, about: { settings, notices } }: Version1): StoredModel {
  const listed = settings.stopWords as string[] | undefined;
  const stopWords = listed ? asSingleWords(listed) : null;
  const words: WordSettings = { lemmas: false, stopWords, clean: false, equalTerms: false, fields: null };
  const leftOut = notices.find((text) => text.startsWith('Some domains have no topics')) ?? '';
  return {
    domains: domains.map((topics) => ({ ...topics, depth: WHOLE })),
    about: {
      settings: { ...settings, keepStrayYears: true, ...words },
      notices,
      noticeData: notices.map((text) => toNotice('stored', { text })),
    },
    domainsWithoutTopics: Array.from(leftOut.matchAll(/in domain "(.*?)", /gs), ([, name]) => name),
  };
}

/** Saves a model to one versioned file. It holds words and counts, and no patent's text or id. */
export async function saveModel(model: TopicModel, path: string): Promise<void> {
  const { domains, about, domainsWithoutTopics } = checkModel(model);
  const isKept = (_: unknown, at: number): boolean => !NAMING_PATENTS.includes(about.noticeData[at].code);
  const kept = { ...about, notices: about.notices.filter(isKept), noticeData: about.noticeData.filter(isKept) };
  await saveVersioned(path, MODEL_FORMAT, { domains, about: kept, domainsWithoutTopics } satisfies StoredModel);
}

/** Loads a model that `saveModel` wrote. Pass it to `rankPatents` as `model` to score patents without a refit. */
export async function loadModel(path: string): Promise<TopicModel> {
  const { domains, about, domainsWithoutTopics } = await loadVersioned<StoredModel>(path, MODEL_FORMAT);
  return new TopicModel(domains, about, domainsWithoutTopics);
}
