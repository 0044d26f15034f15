import { resolve } from 'node:path';
import { table, type ColumnTable } from 'arquero';
import { Option, type Command } from 'commander';
import type { PatentFiles } from '../../corpus/patent-files.js';
import { readPatents } from '../../corpus/read-patents.js';
import { readGoldList } from '../../evaluation/phrase-gold.js';
import { evaluateKeyphrases } from '../../evaluation/phrase-keys.js';
import { evaluatePhrases } from '../../evaluation/phrase-precision.js';
import * as phrases from '../../phrases/index.js';
import { defaultMethod } from '../../phrases/options.js';
import { InputError } from '../../run/errors.js';
import { startRun, type RunOptions } from '../../run/run.js';
import type { Result } from '../../tables/result.js';
import { addRunFlags, listOf, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, claimDestination, openOutput, type OutputFlags } from '../output.js';

interface Flags
  extends Omit<InputFlags, 'preset'>, OutputFlags, RunFlags, Omit<phrases.CandidateOptions, keyof RunOptions> {
  method?: phrases.PhraseMethod[];
  top?: phrases.Top[];
  background?: string[];
  statistics?: string[];
  saveStatistics?: string;
  gold?: string;
  keyphrases?: string | true;
}

type Options = phrases.CandidateOptions & { background: phrases.Background };

const cutOff = (text: string): phrases.Top => (text.endsWith('%') ? (text as phrases.Top) : number(text));
const another = (path: string, earlier: string[] = []): string[] => [...earlier, path];

async function evaluate(patents: PatentFiles, flags: Flags, options: Options): Promise<Result> {
  const { method, top, gold, keyphrases, encoding } = flags;
  if (gold) return evaluatePhrases(patents, { ...options, method, top, gold: await readGoldList(gold, { encoding }) });
  const labelled = await readPatents(patents.paths, { ...patents.settings, ...startRun(options) });
  return evaluateKeyphrases(labelled, {
    ...options,
    method,
    top,
    column: keyphrases === true ? undefined : keyphrases,
  });
}

async function settleStatistics(
  patents: PatentFiles,
  flags: Flags,
  options: Options,
): Promise<phrases.PhraseStatistics | undefined> {
  const parts = await Promise.all((flags.statistics ?? []).map(phrases.loadPhraseStatistics));
  if (flags.saveStatistics) parts.push(await phrases.collectPhraseStatistics(patents, options));
  const statistics = parts.length > 1 ? phrases.mergePhraseStatistics(parts) : parts[0];
  if (flags.saveStatistics) await phrases.savePhraseStatistics(statistics, flags.saveStatistics);
  return statistics;
}

async function* extract(patents: PatentFiles, flags: Flags, options: Options): AsyncGenerator<ColumnTable> {
  const method = flags.method?.length === 1 ? flags.method[0] : flags.method;
  const statistics = await settleStatistics(patents, flags, options);
  if (flags.statistics && !flags.saveStatistics && String(method ?? defaultMethod(options)) === 'default') {
    startRun(options).onNotice(
      'The default method judges each patent alone, so --statistics has no effect. Name a --method.',
    );
  }
  for await (const batch of phrases.streamPhrases(patents, { ...options, method, top: flags.top?.[0], statistics })) {
    yield table(phrases.phraseColumns(batch));
  }
}

async function act(files: string[], flags: Flags): Promise<void> {
  const { fields, candidates, preset, gold, saveStatistics } = flags;
  const evaluates = Boolean(gold ?? flags.keyphrases);
  if (!evaluates && flags.top && flags.top.length > 1) {
    throw new InputError('--top takes a list only with --gold or --keyphrases. Give one number.');
  }
  const output = await openOutput(
    flags,
    [files, flags.background, flags.statistics, gold].flatMap((paths) => paths ?? []),
  );
  if (saveStatistics && resolve(saveStatistics) === resolve(flags.out ?? '-')) {
    throw new InputError('--save-statistics and --out name the same file. Give each its own.');
  }
  if (saveStatistics) await claimDestination(saveStatistics);
  const patents = await openInput(files, flags);
  await withRun(flags, async (given) => {
    const run = startRun(given);
    const background = await phrases.readBackground(flags.background, run);
    const options = { ...run, fields, candidates, preset, background };
    await output.write(evaluates ? await evaluate(patents, flags, options) : extract(patents, flags, options));
    run.onNotice(`Background: ${background.name}.`);
  });
}

export function define(command: Command): void {
  const alone = ['statistics', 'saveStatistics'];
  command
    .description("List each patent's catchphrases, or judge the methods against known ones.")
    .argument('<files...>', 'files and folders of patents')
    .option('--method <names>', 'default, paper, kea, legal, klip or bm25; several share one pass', listOf(String))
    .option('--top <n>', 'phrases for each patent, or a share of its words such as 15% (default: 10)', listOf(cutOff))
    .option('--preset <name>', "paper: the paper's score, from abstracts only")
    .option('--fields <names>', 'of title, abstract, claims and description (default: title,abstract)', listOf(String))
    .option('--candidates <kind>', 'WS tags the text with its stop words (default), WOS without')
    .option('--background <path>', 'a file or folder of text that is not patents (default: built in)', another)
    .option('--statistics <file>', 'compare with this saved collection; several are merged', another)
    .option('--save-statistics <file>', "save these patents' counts, merged with any --statistics")
    .addOption(
      new Option(
        '--gold <file>',
        'give precision and recall against the IPC Catchword Index or a plain list',
      ).conflicts([...alone, 'keyphrases']),
    )
    .addOption(new Option('--keyphrases [column]', "give F1 against each document's own keyphrases").conflicts(alone));
  addRunFlags(addOutputFlags(addInputFlags(command))).action(act);
}
