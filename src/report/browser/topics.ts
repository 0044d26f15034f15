import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import { counted } from '../../wording/counts.js';
import type { TopicCard } from '../packed.js';
import { courseChart, courseFigures, courseName } from './course-chart.js';
import { element, fill, find } from './dom.js';
import type { ShowPatents } from './patent-list.js';
import { unpack } from './unpack.js';

function topicCard(
  { topic, label, phrases, course, patents }: TopicCard,
  position: number,
  showPatents: ShowPatents,
): HTMLElement {
  const click = (): void => showPatents({ topic: `${position}` });
  return element(
    'li',
    { class: 'card' },
    element('h4', {}, `${topic}. ${label}`),
    element('p', { class: 'aside' }, phrases.join(' · ')),
    course && [courseChart(course), element('p', {}, courseName(course), element('br'), courseFigures(course))],
    element(
      'button',
      { class: 'quiet', 'data-topic': `${position}`, click },
      `Show the ${counted(patents, 'patent')} mainly about it`,
    ),
  );
}

/** Shows one domain's topics at a time, and leads from a topic or an emerging phrase to its patents. */
export async function setUpTopics(showPatents: ShowPatents): Promise<void> {
  const parts = [...document.querySelectorAll<HTMLElement>('.domain')];
  if (parts.length === 0) return;
  const cards = JSON.parse(await unpack('topics')) as TopicCard[];
  const byDomain = groupBy(indices(cards.length), (at) => cards[at].domain);
  const choice = document.querySelector<HTMLSelectElement>('#topic-domain');
  function showChosen(): void {
    const chosen = parts[choice?.selectedIndex ?? 0];
    for (const part of parts) part.hidden = part !== chosen;
    fill(
      find('.cards', chosen),
      byDomain.get(chosen.dataset.domain!)?.map((at) => topicCard(cards[at], at, showPatents)),
    );
  }
  choice?.addEventListener('change', showChosen);
  showChosen();
  for (const button of document.querySelectorAll<HTMLElement>('[data-emerging]')) {
    button.addEventListener('click', () => showPatents({ emerging: button.dataset.emerging }));
  }
}
