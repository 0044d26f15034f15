/** Fills the panel with the indicators that rest on who cites whom. */
import { compareText } from '../collections/compare-text.js';
import { runTask } from '../compute/tasks.js';
import { coverageOf, YEAR } from '../ranking/rivals/coverage.js';
import { measureCd } from './cd-index.js';
import type { CitationGraph } from './citation-graph.js';
import { listClasses } from './classes.js';
import { measureDiversityTask } from './diversity.js';
import { lengthOf } from './lists.js';
import { findMainPaths } from './main-path.js';
import type { Indicator } from './options.js';
import type { Panel } from './panel.js';

export const GRAPH_INDICATORS: Indicator[] = ['cd', 'originality', 'generality', 'mainPath'];
export const GRAPH_COUNTS = ['referenceCount', 'referencesInFiles', 'citedInFiles'];

/** Gives each row its node's value. */
function fill(panel: Panel, name: string, { nodeOfRow }: CitationGraph, values: ArrayLike<number>): Float64Array {
  const column = panel.column(name);
  for (let row = 0; row < column.length; row++) column[row] = values[nodeOfRow[row]];
  return column;
}

function addCounts(panel: Panel, graph: CitationGraph): void {
  const { references, citers, days, rowOfNode } = graph;
  const { starts, items } = references;
  const inFiles = new Int32Array(rowOfNode.length);
  let notLater = 0;
  for (let node = 0, today = 0; node < inFiles.length; node++) {
    if (node >= days.length) today = 0;
    else if (days[node] > days[today]) today = node;
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      if (items[at] >= inFiles.length) continue;
      inFiles[node]++;
      if (items[at] >= today) notLater++;
    }
  }
  fill(
    panel,
    'referenceCount',
    graph,
    inFiles.map((_, node) => lengthOf(references, node)),
  );
  fill(panel, 'referencesInFiles', graph, inFiles);
  fill(
    panel,
    'citedInFiles',
    graph,
    inFiles.map((_, node) => lengthOf(citers, node)),
  );
  const citations = citers.starts[inFiles.length];
  panel.call.notify('references-outside', { outside: items.length - citations, references: items.length });
  if (notLater > 0 && panel.wants('cd').length > 0)
    panel.call.notify('citations-not-later', { count: notLater, citations });
}

async function addCd(panel: Panel, graph: CitationGraph): Promise<void> {
  const { patents, call } = panel;
  const { days, nodeOfRow, references } = graph;
  const { cdYears = 5, keepStrayYears = false } = call;
  if (days.length === 0) return panel.lacks(['cd'], 'no patent has a year');
  const raw = fill(panel, 'cd5Raw', graph, await measureCd(graph, cdYears, call));
  const whole = panel.column('cd5');
  let [measured, unreferenced] = [0, 0];
  for (const rows of panel.rowsByDomain.values()) {
    const coverage = coverageOf(
      rows.map((row) => patents[row]),
      keepStrayYears,
    );
    for (const row of rows) {
      if (!coverage || Number.isNaN(raw[row]) || days[nodeOfRow[row]] + YEAR * cdYears > coverage.lastDay) continue;
      whole[row] = raw[row];
      measured++;
      if (lengthOf(references, nodeOfRow[row]) === 0) unreferenced++;
    }
  }
  Object.assign(panel.settings, { cdYears, keepStrayYears });
  panel.noticeCut('cd-window-cut', 'cd5');
  if (unreferenced > 0) call.notify('cd-without-references', { count: unreferenced, patents: measured });
}

async function addDiversity(panel: Panel, graph: CitationGraph): Promise<void> {
  const { patents, call } = panel;
  const wanted = panel.wants('originality', 'generality');
  if (!patents.some(({ classes }) => classes)) return panel.lacks(wanted, 'no patent has a class');
  const { classes, classCount, classLevel } = listClasses(patents, graph, call);
  Object.assign(panel.settings, classLevel && { classLevel }, { firstClass: call.firstClass ?? false });
  await Promise.all(
    wanted.map(async (name) => {
      const links = name === 'originality' ? graph.references : graph.citers;
      fill(panel, name, graph, await runTask(measureDiversityTask, { links, classes, classCount }, call));
    }),
  );
}

async function addMainPaths(panel: Panel, graph: CitationGraph): Promise<void> {
  const { patents, rowsByDomain } = panel;
  const { rowOfNode, citers } = graph;
  const domainOfRow = new Int32Array(patents.length);
  [...rowsByDomain.values()].forEach((rows, domain) => rows.forEach((row) => (domainOfRow[row] = domain)));
  const citationsOf = (node: number): number => patents[rowOfNode[node]].citations ?? 0;
  const { weights, steps, dropped } = findMainPaths(
    graph,
    rowOfNode.map((row) => domainOfRow[row]),
    rowsByDomain.size,
    (a, b) =>
      lengthOf(citers, b) - lengthOf(citers, a) ||
      citationsOf(b) - citationsOf(a) ||
      compareText(patents[rowOfNode[a]].id, patents[rowOfNode[b]].id),
  );
  if (weights.every(Number.isNaN)) return panel.lacks(['mainPath'], 'no patent cites another of its domain');
  fill(panel, 'mainPath', graph, steps.map(Math.sign));
  fill(panel, 'mainPathWeight', graph, weights);
  fill(
    panel,
    'mainPathStep',
    graph,
    steps.map((step) => step || NaN),
  );
  if (dropped > 0) panel.call.notify('citation-cycles', { count: dropped });
}

export async function addGraphIndicators(panel: Panel, graph: CitationGraph | null): Promise<void> {
  if (!graph) return panel.lacks(GRAPH_INDICATORS, 'no patent lists its references');
  addCounts(panel, graph);
  // This thread finds the main paths while others work on the rest.
  await Promise.all([
    panel.wants('cd').length > 0 && addCd(panel, graph),
    panel.wants('originality', 'generality').length > 0 && addDiversity(panel, graph),
    panel.wants('mainPath').length > 0 && addMainPaths(panel, graph),
  ]);
}
