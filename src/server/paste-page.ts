import { METHODS, type PhraseMethod } from '../phrases/options.js';
import { htmlDocument } from '../report/page/document.js';
import { html } from '../report/page/html.js';

/** A method without a description here is offered under its name. */
const DESCRIPTIONS: Partial<Record<PhraseMethod, string>> = {
  default: 'Default: the technology, without drafting language',
  paper: 'The paper’s score (Jalal et al.)',
  kea: 'KEA',
  legal: 'Legal',
  klip: 'KLIP',
  bm25: 'BM25',
};

const EXAMPLE =
  'A battery pack for an electric vehicle comprises a plurality of lithium-ion cells and a cooling plate. In one ' +
  'embodiment, the cooling plate has a serpentine channel that carries a dielectric coolant between the lithium-ion ' +
  'cells. A temperature sensor detects the onset of thermal runaway, and a battery management system then opens a ' +
  'bypass valve to flood the battery pack with the dielectric coolant.';

/** The page of `nuggets serve`, which `browser/paste.ts` runs. */
export function pastePage(): string {
  const methods = Object.keys(METHODS) as PhraseMethod[];
  const body = html`<header class="plain">
      <p class="brand">Patent Nuggets</p>
      <h1>Find the catchphrases of a patent</h1>
      <p class="facts">The text stays on this computer and is not saved.</p>
    </header>
    <main class="pair">
      <form id="request">
        <label
          >Abstract, in English
          <textarea name="text" rows="12" placeholder="Paste it here" autofocus spellcheck="false"></textarea>
        </label>
        <div class="controls">
          <label class="wide"
            >Method
            <select name="method">
              ${methods.map((name) => html`<option value="${name}">${DESCRIPTIONS[name] ?? name}</option>`)}
            </select></label
          >
          <label class="short">Phrases <input name="top" type="number" min="1" value="10" required /></label>
        </div>
        <div class="toolbar">
          <button>Find catchphrases</button>
          <button type="button" class="quiet" id="example" data-text="${EXAMPLE}">Try a made-up example</button>
        </div>
      </form>
      <section class="card" aria-label="Result">
        <p id="status" class="aside" role="status">The catchphrases will show here.</p>
        <div id="result"></div>
      </section>
    </main>`;
  return htmlDocument({ title: 'Catchphrases: Patent Nuggets', body, script: 'paste', served: true });
}
