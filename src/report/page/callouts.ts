import type { Analysis } from '../../analysis/analyze.js';
import type { Trust } from '../content/trust.js';
import { STUDY_NAMES, type Study } from '../../analysis/studies.js';
import { html, type Content, type Markup } from './html.js';

export function trustCallout({ level, headline, evidence, scope }: Trust, more?: Content): Markup {
  return html`<p class="callout ${level}"><strong>${headline}</strong> ${evidence} ${scope} ${more}</p>`;
}

/** Why a study is missing; nothing if it is not. */
export function skippedCallout({ skipped }: Analysis, study: Study): Content {
  const cause = skipped[study];
  return cause && html`<p class="callout unknown"><strong>Skipped ${STUDY_NAMES[study]}.</strong> ${cause}</p>`;
}

/** A warning if most patents have no text but their title. */
export function titlesOnlyCallout({ patents }: Analysis): Content {
  const bare = patents.filter(({ abstract, claims, description }) => !(abstract || claims || description)).length;
  return (
    bare > patents.length / 2 &&
    html`<p class="callout unknown">
      <strong>${bare === patents.length ? 'These' : 'Most of these'} patents have only a title,</strong> which is little
      to go on. An export with abstracts would give better scores, topics and catchphrases.
    </p>`
  );
}
