import type { Analysis } from '../analyze.js';
import type { Trust } from '../content/trust.js';
import { STUDY_NAMES, type Study } from '../studies.js';
import { html, type Content, type Markup } from './html.js';

export function trustCallout({ level, headline, evidence }: Trust, more?: Content): Markup {
  return html`<p class="callout ${level}"><strong>${headline}</strong> ${evidence} ${more}</p>`;
}

/** Why a study is missing; nothing if it is not. */
export function skippedCallout({ skipped }: Analysis, study: Study): Content {
  const cause = skipped[study];
  return cause && html`<p class="callout unknown"><strong>Skipped ${STUDY_NAMES[study]}.</strong> ${cause}</p>`;
}
