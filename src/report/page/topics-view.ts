import { plotEmerging } from '../../figures/plot-companies.js';
import { plotTopicMap } from '../../figures/topic-map.js';
import { plotTrends } from '../../figures/trends.js';
import { counted } from '../../wording/counts.js';
import type { Analysis } from '../../analysis/analyze.js';
import { topicCards, type Direction, type Period, type TopicCard } from '../content/topic-cards.js';
import { percent } from '../wording.js';
import { skippedCallout } from './callouts.js';
import { html, type Content, type Markup } from './html.js';
import type { Packs } from './packs.js';

const PHRASES_SHOWN = 5;
const FEW_PATENTS = 200;
const DOMAINS_DRAWN = 30;
const ARROWS: Record<Direction, string> = {
  'Gaining share': '↗',
  'Losing share': '↘',
  'Past its peak': '↘',
  'No clear change': '→',
};

function yearBars({ shares, years }: TopicCard): Markup {
  const highest = Math.max(...shares.map((share) => share ?? 0));
  const bars = shares.map((share, at) => (share ? `M${at} 100h.85v-${Math.ceil((100 * share) / highest)}h-.85z` : ''));
  const label = `Share of each year’s patents, ${years}; at most ${percent(highest)}`;
  return html`<svg
      class="bars"
      viewBox="0 0 ${shares.length} 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="${label}"
    >
      <path d="${bars.join('')}" />
    </svg>
    <p class="axis" aria-hidden="true">${years.split('–').map((year) => html`<span>${year}</span>`)}</p>`;
}

function periodText({ share, years }: Period): Markup {
  return html`<span class="whole">${(100 * share).toFixed(share < 0.1 ? 1 : 0)}% in ${years}</span>`;
}

function courseText({ direction, from, to }: NonNullable<TopicCard['course']>): Markup {
  return html`<p>
    <strong data-direction="${direction}">${ARROWS[direction]} ${direction}</strong><br />
    ${periodText(from)}, ${periodText(to)}
  </p>`;
}

function topicCard(card: TopicCard): Markup {
  const { topic, label, bigrams, words, course, position, patents } = card;
  return html`<li class="card">
    <h3>${topic}. ${label}</h3>
    <p class="aside">${[...bigrams, ...words].slice(0, PHRASES_SHOWN).join(' · ')}</p>
    ${course && [yearBars(card), courseText(course)]}
    <button type="button" class="quiet" data-topic="${position}">Show its ${counted(patents, 'patent')}</button>
  </li>`;
}

function emergingFigure({ companies }: Analysis, domain: string, packs: Packs): Content {
  const domains = (companies?.emerging.array('domain') ?? []) as (string | null)[];
  if (!companies || !domains.some((name) => (name ?? 'all') === domain)) return null;
  const options = { domain: domains.includes(domain) ? domain : undefined };
  return packs.figure(plotEmerging(companies, options));
}

function trendsFigure({ trends }: Analysis, domain: string, cards: TopicCard[], packs: Packs): Content {
  if (!trends || !cards[0].years) return null;
  const figure = plotTrends(trends, { domain, topics: cards.map(({ topic }) => topic) });
  return html`<details>
    <summary>Chart: each topic’s quiet, active and bursty years</summary>
    <p>
      The bars count the topic’s typical words, so they also grow with the number of patents. “Kept” means that its ups
      and downs look like a trend rather than noise.
    </p>
    ${packs.figure(figure)}
  </details>`;
}

function figures(analysis: Analysis, domain: string, cards: TopicCard[], packs: Packs): Markup {
  return html`${trendsFigure(analysis, domain, cards, packs)}
    <details>
      <summary>Chart: which topics are alike, and their words</summary>
      ${packs.figure(plotTopicMap(analysis.topics!.model, { domain }))}
    </details>
    ${emergingFigure(analysis, domain, packs)}`;
}

const sizeOf = (cards: TopicCard[]): number => cards.reduce((sum, { patents }) => sum + patents, 0);

function domainPart(cards: TopicCard[], figures: Content): Markup {
  const warning = `With fewer than ${FEW_PATENTS} patents, topics are rough and may overlap.`;
  return html`<div class="domain">
    ${sizeOf(cards) < FEW_PATENTS && html`<p class="callout unknown">${warning}</p>`}
    <ul class="cards">
      ${cards.map(topicCard)}
    </ul>
    ${figures}
  </div>`;
}

/** The topics of one domain at a time, largest first. */
export function topicsView(analysis: Analysis, packs: Packs): Content {
  if (!analysis.topics) return skippedCallout(analysis, 'topics');
  const domains = [...topicCards(analysis.topics, analysis)].sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
  return html`<p>
      A topic is a set of words that tend to occur together, named by its commonest ones. Each patent counts under the
      topic that most of its words are from.
      ${analysis.trends && 'The bars show the topic’s share of each year’s patents, each chart on its own scale.'}
    </p>
    ${skippedCallout(analysis, 'trends')}
    ${
      domains.length > 1 &&
      html`<div class="controls">
        <label
          >Domain
          <select id="topic-domain">
            ${domains.map(([domain]) => html`<option>${domain}</option>`)}
          </select></label
        >
      </div>`
    }
    ${domains.map(([domain, cards], at) => domainPart(cards, at < DOMAINS_DRAWN && figures(analysis, domain, cards, packs)))}`;
}
