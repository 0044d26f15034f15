import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { findBrowser } from '../../dist/figures/browser.js';
import * as nuggets from '../../dist/index.js';
import { scratchFolder, testWith } from '../support/helpers.ts';

const cwd = scratchFolder();
const hasTex = spawnSync('kpsewhich', ['booktabs.sty']).status === 0;
const test = testWith('TeX with booktabs', hasTex);

/** Gives TeX's log. The fonts that it makes stay in the folder. */
function compile(body) {
  const preamble = '\\documentclass{article}\\usepackage{booktabs,graphicx}';
  writeFileSync(join(cwd, 'paper.tex'), `${preamble}\\begin{document}\n${body}\n\\end{document}\n`);
  const flags = ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', '-draftmode'];
  const { status, stdout } = spawnSync('pdflatex', [...flags, 'paper.tex'], {
    cwd,
    env: { ...process.env, TEXMFVAR: cwd },
    encoding: 'utf8',
  });
  expect(status === 0 || stdout.slice(-1000)).toBe(true);
  return readFileSync(join(cwd, 'paper.log'), 'utf8');
}

const characters = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));

test('every character of the alphabets and symbols that patents use compiles, in a cell, a heading and a caption', () => {
  const ranges = [
    [0, 0x52f],
    [0x1e00, 0x22ff],
    [0x3000, 0x30ff],
    [0x4e00, 0x4e10],
    [0xd800, 0xd800],
    [0xfb00, 0xfb06],
    [0xff00, 0xffff],
    [0x1f600, 0x1f601],
  ];
  const tables = ranges.map(([first, last]) => nuggets.toLatex(characters(first, last).map((text) => ({ text }))));
  const nasty = '[1] *R&D_5% #2 ~^ $x$ {\\undefined} ^^M "q" <|> Łódź Ąę «þ» σ≤½ 株式会社 ﬁ 😀';
  const headed = nuggets.toLatex([{ [nasty]: nasty, p: 6e-7 }, { p: -Infinity }], { caption: nasty, label: nasty });
  // No page holds so many rows, so each table is set in a box and dropped.
  const boxed = tables.flatMap((table) => `\\setbox0\\hbox{${table}}`);
  expect(compile([...boxed, headed, nuggets.toLatex([])].join('\n'))).not.toContain('Missing character');
});

test("the papers' exhibits compile, and stay within an article's margins", async () => {
  const hu = [nuggets.huTable1(), nuggets.huTable3(nuggets.measuredResults('paper'))];
  const exhibits = [...hu, ...[2, 4, 6, 7, 8].map((number) => nuggets.jalalMeasured(number))];
  for (const [at, exhibit] of exhibits.entries()) await nuggets.writeTable(exhibit, join(cwd, `t${at}.tex`));
  const log = compile(exhibits.map((_, at) => `\\input{t${at}}\\clearpage`).join('\n'));
  expect(log.match(/Overfull.*\n.*/g)).toBeNull();
});

testWith('TeX and Chromium', hasTex && findBrowser())('TeX finds a print figure as wide as its column', async () => {
  const figure = nuggets.huFigure1(nuggets.measuredResults('paper'));
  const files = { 'single.pdf': 'single', 'double.pdf': 'double', 'own.png': 120 };
  for (const [name, print] of Object.entries(files)) await nuggets.saveFigure(figure, join(cwd, name), { print });
  const measure = (name) => `\\setbox0\\hbox{\\includegraphics{${name}}}\\typeout{wide \\the\\wd0}`;
  const log = compile(Object.keys(files).map(measure).join('\n'));
  const millimetres = log.match(/(?<=^wide )[\d.]+/gm).map((points) => Math.round((points * 25.4) / 72.27));
  expect(millimetres).toEqual([89, 183, 120]);
});
