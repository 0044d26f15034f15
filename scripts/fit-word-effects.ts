/** Writes the text score's word effects, fitted on the nine domains. Run it after a change to words or lemmas. */
import { writeFileSync } from 'node:fs';
import { DOMAINS, quiet } from '../bench/domains.js';
import { corpusPath } from '../bench/measure.js';
import { fitWordEffects, readGeneralPatents, tallyCitations, type Tally } from '../bench/word-effects.js';
import { compareText } from '../dist/collections/compare-text.js';
import { readPatents, type Patent } from '../dist/index.js';
import { WORD_EFFECTS_FILE } from '../dist/ranking/default/citability.js';

const tallies: Tally[] = [];
for (const name of DOMAINS) {
  tallies.push(await tallyCitations((await readPatents(corpusPath(name), quiet)).objects() as Patent[]));
}
const effects = [...fitWordEffects(tallies, await readGeneralPatents())].sort(([a], [b]) => compareText(a, b));
writeFileSync(WORD_EFFECTS_FILE, `${JSON.stringify(Object.fromEntries(effects), null, 2)}\n`);
console.log(`${effects.length} words`);
