import { createRandom, deriveSeed, shuffle } from '../../src/compute/random.js';
import { noise, pick, pickSkewed, type Random } from './chance.js';
import {
  drawOwners,
  OTHER_COMPANIES,
  PLANTED_COMPANIES,
  PLANTED_PATENTS_A_YEAR,
  PLANTED_YEARS,
  plantedPhrases,
  plantedStyle,
  type Company,
} from './companies.js';
import { drawCitations, drawMaintenance } from './outcomes.js';
import { drawReferences } from './references.js';
import { writeText, type Style } from './text.js';
import { CORE_YEARS, momentum, yearlyPatents, YEARS } from './timeline.js';
import { phrasesOf, TOPICS, type Topic } from './topics.js';

/** A patent before it is written. */
interface Plan {
  topic: Topic;
  year: number;
  phrases: string[];
  owners: Company[];
  style?: Style;
  /** The phrases that a core patent is the first to use. */
  introduces?: string[];
}

/** Four different phrases: the topic's own, its new terms once introduced, and at times one of a neighbouring topic. */
function drawPhrases(topic: Topic, year: number, random: Random): string[] {
  const started = ({ trend, turn }: Topic): boolean => trend !== 'rising' || year >= turn! + CORE_YEARS;
  const neighbours = TOPICS.filter((other) => other.domain === topic.domain && other !== topic && started(other));
  const phrases = new Set<string>();
  while (phrases.size < 4) {
    if (topic.newTerms.length > 0 && started(topic) && random() < 0.25) phrases.add(pick(topic.newTerms, random));
    else {
      const from = phrases.size === 3 && random() < 0.3 ? pick(neighbours, random) : topic;
      phrases.add(pickSkewed(phrasesOf(from), random));
    }
  }
  return [...phrases];
}

function planYear(topic: Topic, year: number, random: Random): Plan[] {
  const ordinary = (): Plan => ({
    ...{ topic, year },
    phrases: drawPhrases(topic, year, random),
    owners: drawOwners(topic.domain, random),
  });
  const since = year - (topic.turn ?? 0);
  if (topic.trend === 'rising' && since >= 0 && since < CORE_YEARS) {
    const plan = ordinary();
    const introduces = topic.newTerms.slice(2 * since, 2 * since + 2);
    return [{ ...plan, introduces, phrases: [plan.phrases[0], introduces[0], plan.phrases[1], introduces[1]] }];
  }
  const planted = PLANTED_YEARS.includes(year) && PLANTED_COMPANIES.find((company) => company.topic === topic.name);
  return Array.from({ length: yearlyPatents(topic)[YEARS.indexOf(year)] }, (_, at) =>
    planted && at < PLANTED_PATENTS_A_YEAR
      ? {
          topic,
          year,
          phrases: shuffle(plantedPhrases(planted, topic, year, at), random),
          owners: [planted],
          style: plantedStyle(planted, topic, at),
        }
      : ordinary(),
  );
}

/** The synthetic patents, in order of date, and what was planted in them. */
export function generateSample(seed: number): { patents: object[]; truth: { keyphrases: string[] } } {
  const plans = YEARS.flatMap((year) => {
    const random = createRandom(deriveSeed(seed, year));
    const ofYear = shuffle(
      TOPICS.flatMap((topic) => planYear(topic, year, random)),
      random,
    );
    return ofYear.map((plan, at) => ({ ...plan, day: 1 + Math.floor((364 * at) / (ofYear.length - 1)) }));
  }).map((plan, at) => {
    const random = createRandom(deriveSeed(seed, 0, at));
    const importance = momentum(plan.topic, plan.year) + (plan.introduces ? 2 : 0.4 * noise(random));
    return { ...plan, id: `SYN-${String(at + 1).padStart(4, '0')}`, importance, random };
  });

  const written = plans.map(({ id, topic, year, day, phrases, owners, style, importance, random }) => {
    const assignees = owners.map(({ spellings }) => pickSkewed(spellings, random));
    return {
      ...{ id, ...writeText(topic, phrases, random, style), year },
      date: new Date(Date.UTC(year, 0, day)).toISOString().slice(0, 10),
      assignee: assignees[0] ?? null,
      assignees: assignees.length > 1 ? assignees : null,
      domain: topic.domain,
      classes: [topic.patentClass],
      citations: drawCitations(importance, year, random),
      maintenance: drawMaintenance(importance, year, random),
    };
  });

  const references = drawReferences(
    plans.map((plan, at) => ({ ...plan, citations: written[at].citations })),
    seed,
  );
  const patents = written.map((patent, at) => ({ ...patent, references: references[at] }));

  const truth = {
    synthetic: true,
    seed,
    topics: TOPICS.map((topic) => ({
      ...{ name: topic.name, domain: topic.domain, trend: topic.trend, turn: topic.turn },
      words: [topic.modifiers, topic.heads, topic.verbs, topic.benefits].flat(),
    })),
    corePatents: plans
      .filter(({ introduces }) => introduces)
      .map(({ id, topic, year, introduces }) => ({ id, domain: topic.domain, topic: topic.name, year, introduces })),
    companies: [...PLANTED_COMPANIES, ...OTHER_COMPANIES].map((company) => ({
      ...{ name: company.spellings[0], spellings: company.spellings, segment: company.segment },
      category: 'category' in company ? company.category : null,
      stable: 'stable' in company ? company.stable : null,
    })),
    keyphrases: TOPICS.flatMap((topic) => [...phrasesOf(topic).slice(0, 20), ...topic.newTerms]),
    patents: plans.map(({ id, topic, importance }) => ({ id, topic: topic.name, importance: +importance.toFixed(2) })),
  };
  return { patents, truth };
}
