import type { ShowPatents } from './patent-list.js';

/** Shows one domain's topics at a time, and leads from a topic to its patents. */
export function setUpTopics(showPatents: ShowPatents): void {
  const choice = document.querySelector<HTMLSelectElement>('#topic-domain');
  const showChosen = (): void =>
    document
      .querySelectorAll<HTMLElement>('.domain')
      .forEach((part, at) => (part.hidden = at !== (choice?.selectedIndex ?? 0)));
  choice?.addEventListener('change', showChosen);
  showChosen();
  for (const button of document.querySelectorAll<HTMLElement>('[data-topic]')) {
    button.addEventListener('click', () => showPatents({ topic: button.dataset.topic }));
  }
}
