import { counted } from '../../corpus/summary.js';
import { plotEmerging } from '../../figures/plot-companies.js';
import { plotTopicMap } from '../../figures/topic-map.js';
import { plotTrends } from '../../figures/trends.js';
import type { Analysis } from '../analyze.js';
import { topicCards, type TopicCard } from '../content/topic-cards.js';
import { percent } from '../wording.js';
import { skippedCallout } from './callouts.js';
import { html, type Content, type Markup } from './html.js';
import type { Packs } from './packs.js';

const PHRASES_SHOWN = 5;
const ARROWS = { Rising: '↗', Fading: '↘', 'No clear change': '→' };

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

function topicCard(card: TopicCard): Markup {
  const { change } = card;
  return html`<li class="card">
    <h3>${card.topic}. ${card.label}</h3>
    <p class="aside">${[...card.bigrams, ...card.words].slice(0, PHRASES_SHOWN).join(' · ')}</p>
    ${
      change &&
      html`${yearBars(card)}
        <p>
          <strong data-direction="${change.direction}">${ARROWS[change.direction]} ${change.direction}.</strong>
          ${percent(change.early.share)} of patents in ${change.early.years}, ${percent(change.late.share)} in
          ${change.late.years}.
        </p>`
    }
    <button type="button" class="quiet" data-topic="${card.position}">
      Show its ${counted(card.patents, 'patent')}
    </button>
  </li>`;
}

function emergingFigure({ companies }: Analysis, domain: string, packs: Packs): Content {
  const domains = (companies?.emerging.array('domain') ?? []) as (string | null)[];
  if (!companies || !domains.some((name) => (name ?? 'all') === domain)) return null;
  const options = { domain: domains.includes(domain) ? domain : undefined };
  return packs.figure(plotEmerging(companies, options));
}

function domainPart(analysis: Analysis, domain: string, cards: TopicCard[], packs: Packs): Markup {
  const { topics, trends } = analysis;
  const dated = trends && topics!.model.topicsOf(domain)!.years;
  return html`<div class="domain">
    <ul class="cards">
      ${cards.map(topicCard)}
    </ul>
    ${emergingFigure(analysis, domain, packs)}
    ${dated && packs.figure(plotTrends(trends, { domain, topics: cards.map(({ topic }) => topic), title: 'Quiet, active and bursty years' }))}
    ${packs.figure(plotTopicMap(topics!.model, { domain }))}
  </div>`;
}

/** The topics of one domain at a time. */
export function topicsView(analysis: Analysis, packs: Packs): Content {
  if (!analysis.topics) return skippedCallout(analysis, 'topics');
  const domains = [...topicCards(analysis.topics, analysis.patents)];
  return html`<p class="lede">
      A topic is a set of words that tend to occur together, named by its commonest ones. Each patent counts under the
      topic that most of its words are from.
      ${analysis.trends && 'The bars show the topic’s share of each year’s patents, each chart on its own scale.'}
    </p>
    ${skippedCallout(analysis, 'trends')}
    ${
      domains.length > 1 &&
      html`<div class="controls">
        <label
          >Field
          <select id="topic-domain">
            ${domains.map(([domain]) => html`<option>${domain}</option>`)}
          </select></label
        >
      </div>`
    }
    ${domains.map(([domain, cards]) => domainPart(analysis, domain, cards, packs))}`;
}
