import { indices } from '../collections/indices.js';
import { checkOptions } from '../options/check-options.js';
import type { DomainTopics } from '../topics/fit-domain.js';
import { placeTopics, relevanceOf } from '../topics/geometry.js';
import { checkModel, labelOf, type TopicModel } from '../topics/model.js';
import { buildFigure, isNarrow, type Figure, type FigureLayout, type FigureParts, type Trace } from './figure.js';
import { DOMAIN_FIGURE_OPTIONS, pickDomain, type DomainFigureOptions } from './one-domain.js';
import { label } from './text.js';
import { COLORS } from './theme.js';

const MOST_TOPICS = 40;
const TERMS = 12;
const MAP_HEIGHT = 320;
const KEY_ROW = 18;
const PLACES = "Topics with like words lie close (Hellinger distance), and a bubble's area is its share of the text.";
const LAMBDAS = [0, 0.2, 0.4, 0.6, 0.8, 1];
/** The weight that Sievert and Shirley's readers did best with. */
const FIRST_LAMBDA = LAMBDAS.indexOf(0.6);

/**
 * The topics as bubbles, close where their words are alike, beside one topic's most relevant words. A menu picks the
 * topic, and a slider moves from the words that are special to it (λ = 0) to those that are commonest in it (λ = 1).
 */
export function plotTopicMap(model: TopicModel, given: DomainFigureOptions = {}): Figure {
  const options = checkOptions('plotTopicMap', DOMAIN_FIGURE_OPTIONS, given);
  const { domain, note } = pickDomain(
    checkModel(model).domains.map(({ name }) => name),
    options.domain,
  );
  const topics = model.topicsOf(domain as string) as DomainTopics;
  const shown = indices(Math.min(topics.topicCount, MOST_TOPICS));
  const names = shown.map((topic) => label(`${topic + 1}: ${labelOf(topics, topic)}`, { most: 44 }));
  const relevant = relevanceOf(topics);
  const steps = LAMBDAS.map((lambda) => {
    const lists = shown.map((topic) => relevant(topic, lambda, TERMS));
    return {
      x: lists.map((list) => list.map(({ inTopic }) => Number(inTopic.toPrecision(3)))),
      y: lists.map((list) => list.map(({ term }) => label(term, { most: 60 }))),
    };
  });
  const bars = shown.map((topic): Trace => ({
    type: 'bar',
    orientation: 'h',
    x: steps[FIRST_LAMBDA].x[topic],
    y: steps[FIRST_LAMBDA].y[topic],
    xaxis: 'x2',
    yaxis: 'y2',
    visible: topic === 0,
    marker: { color: COLORS.orange },
    hovertemplate: '%{y}: %{x:.2%}<extra></extra>',
  }));
  const colorsFor = (picked: number): string[] => shown.map((topic) => (topic === picked ? COLORS.orange : COLORS.sky));
  const layout: FigureLayout = {
    height: 500,
    margin: { t: 48 },
    showlegend: false,
    xaxis: { domain: [0, 0.48], title: { text: 'First scaled dimension' }, showticklabels: false },
    yaxis: { title: { text: 'Second scaled dimension' }, showticklabels: false, scaleanchor: 'x' },
    xaxis2: { domain: [0.68, 1], anchor: 'y2', title: { text: "Share of the topic's words" }, tickformat: '.1~%' },
    yaxis2: { anchor: 'x2', type: 'category', autorange: 'reversed', dtick: 1 },
    updatemenus: [
      {
        x: 1,
        y: 1.02,
        yanchor: 'bottom',
        bgcolor: 'white',
        // A list of values is dealt to the traces in turn: the bubbles, then each topic's bars.
        buttons: shown.map((picked) => ({
          label: names[picked],
          method: 'restyle',
          args: [
            {
              visible: [true, ...shown.map((topic) => topic === picked)],
              'marker.color': [colorsFor(picked), ...shown.map(() => COLORS.orange)],
            },
          ],
        })),
      },
    ],
    sliders: [
      {
        x: 0.62,
        len: 0.38,
        pad: { t: 50 },
        active: FIRST_LAMBDA,
        currentvalue: { prefix: 'Relevance λ = ', font: { size: 12 } },
        steps: steps.map((step, at) => ({
          label: String(LAMBDAS[at]),
          method: 'restyle',
          args: [step, shown.map((topic) => topic + 1)],
        })),
      },
    ],
  };
  const part =
    shown.length < topics.topicCount ? ` The ${shown.length} largest of ${topics.topicCount} topics are shown.` : '';
  const caption = `${PLACES} The bars are the chosen topic's words: special to it at λ = 0, commonest in it at λ = 1.${part}${note}`;
  const traces = [bubbles(topics, names, colorsFor(0)), ...bars];
  const printed = (width: number): Figure => {
    const keyed = `${PLACES} The bars name the topics and give those shares.${part}${note}`;
    return buildFigure(
      { title: 'Topic map', caption: keyed, source: model, ...withKey(topics, names, layout, width) },
      { ...options, width },
    );
  };
  return buildFigure({ title: 'Topic map', caption, source: model, traces, layout, printed }, options);
}

/** On paper nothing hovers, so the bars name every topic. In a narrow figure they stand under the map. */
function withKey(
  topics: DomainTopics,
  names: string[],
  { xaxis, yaxis }: FigureLayout,
  width: number,
): Pick<FigureParts, 'traces' | 'layout'> {
  const narrow = isNarrow(width);
  const keyHeight = KEY_ROW * names.length;
  const height = narrow ? MAP_HEIGHT + keyHeight + 50 : Math.max(MAP_HEIGHT, keyHeight);
  const key: Trace = {
    ...{ type: 'bar', orientation: 'h', xaxis: 'x2', yaxis: 'y2', marker: { color: COLORS.sky } },
    ...{ x: topics.sizes.slice(0, names.length), y: names },
  };
  const layout: FigureLayout = {
    ...{ height: height + 62, margin: { l: 36 }, showlegend: false },
    xaxis: { ...xaxis, domain: [0, narrow ? 1 : 0.48] },
    yaxis: { ...yaxis, domain: [narrow ? 1 - MAP_HEIGHT / height : 0, 1] },
    xaxis2: {
      domain: [narrow ? 0.66 : 0.82, 1],
      anchor: 'y2',
      title: { text: 'Share of the text' },
      tickformat: '.0%',
      nticks: 4,
    },
    yaxis2: {
      ...{ domain: [0, narrow ? keyHeight / height : 1], anchor: 'x2', type: 'category', autorange: 'reversed' },
      ...{ dtick: 1, tickfont: { size: 12 } },
    },
  };
  return { traces: [bubbles(topics, names, COLORS.sky), key], layout };
}

function bubbles(topics: DomainTopics, names: string[], color: string | string[]): Trace {
  const [x, y] = placeTopics(topics, names.length);
  const shares = topics.sizes.slice(0, names.length);
  const widest = Math.min(70, 190 / Math.sqrt(names.length));
  return {
    type: 'scatter',
    mode: 'text+markers',
    x,
    y,
    text: names.map((_, topic) => String(topic + 1)),
    hovertext: names,
    customdata: shares,
    hovertemplate: '%{hovertext}<br>%{customdata:.1%} of the text<extra></extra>',
    marker: {
      color,
      size: shares.map((share) => widest * Math.sqrt(share / shares[0])),
      opacity: 0.7,
      line: { color: 'white', width: 1 },
    },
  };
}
