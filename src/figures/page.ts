import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { toPlotlyJson, type Figure } from './figure.js';
import { escapeText } from './text.js';

/** The file of Plotly's browser bundle. */
export function plotlyPath(): string {
  return createRequire(import.meta.url).resolve('plotly.js-dist-min');
}

/** Plotly itself as a `<script>` element, about 5 MB, for pages that must work offline. */
function plotlyScript(): string {
  return `<script>${readFileSync(plotlyPath(), 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
}

/** A web page with the interactive figure that needs no network and no other file. */
export function figurePage(figure: Figure): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(figure.title ?? 'Figure')}</title>
<div id="figure" role="figure" aria-label="${escapeText(figure.caption ?? '')}" style="max-width:1200px;margin:auto"></div>
${plotlyScript()}
<script>Plotly.newPlot('figure', ${toPlotlyJson(figure)});</script>
</html>
`;
}
