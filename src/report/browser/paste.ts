/** The script of the page that `nuggets serve` gives. */
import type { TextPhrases } from '../../phrases/phrase-extractor.js';
import { aside, bullets, element, fill, find, type Child } from './dom.js';
import { withMarks } from './highlight.js';

/** The server's answer. */
export interface MarkedPhrases extends TextPhrases {
  /** Every use of a phrase in the text, in order. */
  marks: { start: number; end: number }[];
}

const TYPING_PAUSE_MS = 250;

const form = find<HTMLFormElement>('#request');
const [text, method, top] = ['text', 'method', 'top'].map((name) => find<HTMLInputElement>(`[name=${name}]`, form));
let requests = 0;
let pause: ReturnType<typeof setTimeout> | undefined;

function resultOf(pasted: string, { phrases, marks, notices }: MarkedPhrases): Child {
  return [
    element('p', { class: 'text' }, withMarks(pasted, marks)),
    bullets(
      phrases.map(({ name, score }) => [element('span', {}, name), aside(score.toPrecision(3))]),
      'counts ranked',
      'ol',
    ),
    notices.map((notice) => element('p', { class: 'callout unknown' }, notice)),
  ];
}

async function ask(pasted: string): Promise<[status: string, result?: Child]> {
  if (pasted.trim() === '') return ['Paste some text first.'];
  const body = JSON.stringify({ text: pasted, method: method.value, top: Number(top.value) });
  const response = await fetch('phrases', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
  const answer = await response.json();
  if (!response.ok) return [answer.error];
  const { phrases, noticeData }: MarkedPhrases = answer;
  if (phrases.length > 0) {
    return [`The best ${phrases.length} by the ${method.value} method, with their scores.`, resultOf(pasted, answer)];
  }
  const isForeign = noticeData.some(({ code }) => code === 'text-not-english');
  return [isForeign ? 'This text does not seem to be English. Paste an English one.' : 'No catchphrase was found.'];
}

async function update(): Promise<void> {
  clearTimeout(pause);
  const request = ++requests;
  const [status, result] = await ask(text.value).catch(() => ['The server does not answer. Is nuggets serve running?']);
  if (request !== requests) return;
  fill(find('#status'), status);
  fill(find('#result'), result);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void update();
});
form.addEventListener('input', () => {
  clearTimeout(pause);
  pause = setTimeout(update, TYPING_PAUSE_MS);
});
find('#example').addEventListener('click', () => {
  text.value = find('#example').dataset.text!;
  void update();
});
