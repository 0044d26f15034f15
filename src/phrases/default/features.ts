import { Tag } from '../../text/tagging/lexicon.js';
import type { TaggedDocument } from '../../text/tagging/tag-document.js';
import { Form } from '../../text/tagging/word.js';
import type { Contender } from './contenders.js';
import type { TraitTable } from './traits.js';

export const FEATURES = `bias one two four whole logWhole logCount title position early spread
 lostAdjective lostGeneral lostCommon lostNoun lostHead lostGeneralHead lostParticiple
 common rarest commonHead commonFirst unknown acronym capitalised hyphen plural startsAdj startsParticiple startsGeneral generalHead quality activity
 wordUse headUse titleWords afterThe afterA afterOf afterPrep beforeOf beforeParen inParen listed
 oneCommon oneCount oneAcr oneWhole oneQuality oneActivity onePlural oneAfterA oneHyphen lostLong adverb beforeVerb afterThis generalShare`.split(
  /\s+/,
);

export function describeContenders(
  document: TaggedDocument,
  contenders: Contender[],
  traits: TraitTable,
): Float32Array {
  const { tokens, fieldEnds } = document;
  const uses = new Map<number, number>();
  const inTitle = new Set<number>();
  const titleEnd = fieldEnds[0];
  tokens.forEach(({ word }, at) => {
    uses.set(word.lemmaId, (uses.get(word.lemmaId) ?? 0) + 1);
    if (at < titleEnd) inTitle.add(word.lemmaId);
  });
  const out = new Float32Array(contenders.length * FEATURES.length);
  contenders.forEach(({ from, to, within, occurrences, wholeCount }, row) => {
    const n = to - from,
      one = +(n === 1);
    const span = tokens.slice(from, to),
      T = span.map((t) => traits.of(t.word));
    const head = T[n - 1],
      lost = from > within.from ? tokens[from - 1] : null,
      lostHead = to < within.to;
    const first = Math.min(...occurrences);
    const pre = (at: number) => tokens[at - 1]?.word.lower ?? '.';
    const any = (f: (at: number) => boolean) => +occurrences.some(f);
    const common = T.reduce((s, t) => s + t.commonness, 0) / n;
    const acr = +span.some((t) => t.word.acronym),
      hy = +T.some((t) => t.hyphenated);
    const plural = any((at) => tokens[at + n - 1].word.form === Form.s);
    const afterA = any((at) => /^an?$/.test(pre(at)));
    const count = Math.log(occurrences.length);
    out.set(
      [
        1,
        one,
        +(n === 2),
        +(n >= 4),
        +(wholeCount > 0),
        Math.log(Math.max(wholeCount, 1)),
        count,
        +(first < titleEnd),
        first / tokens.length,
        Math.log(1 + first) / 5,
        (Math.max(...occurrences) - first) / tokens.length,
        +(lost?.tag === Tag.adjective),
        lost ? +traits.of(lost.word).general : 0,
        lost ? traits.of(lost.word).commonness : 0,
        +(lost?.tag === Tag.noun),
        +lostHead,
        +(lostHead && to + 1 === within.to && traits.of(tokens[to].word).general),
        +(lost?.word.form === Form.ed),
        common,
        Math.min(...T.map((t) => t.commonness)),
        head.commonness,
        T[0].commonness,
        +span.some((t) => !t.word.known),
        acr,
        any((at) => at > titleEnd && tokens[at].word.capitalised && pre(at) !== '.'),
        hy,
        plural,
        +(span[0].tag === Tag.adjective),
        +(span[0].word.form === Form.ed),
        +T[0].general,
        +head.general,
        +head.quality,
        +head.activity,
        span.reduce((s, t) => s + Math.log(uses.get(t.word.lemmaId) as number), 0) / n,
        Math.log(uses.get(span[n - 1].word.lemmaId) as number),
        span.filter((t) => inTitle.has(t.word.lemmaId)).length / n,
        any((at) => pre(at) === 'the' || pre(at) === 'said'),
        afterA,
        any((at) => pre(at) === 'of'),
        any((at) => tokens[at - 1]?.tag === Tag.preposition),
        +(tokens[to].word.lower === 'of'),
        +(tokens[to].word.lower === '('),
        +(pre(from) === '('),
        +(/^(,|and|or)$/.test(pre(from)) || /^(,|and|or)$/.test(tokens[to].word.lower)),
        one * common,
        one * count,
        one * acr,
        one * +(wholeCount > 0),
        one * +head.quality,
        one * +head.activity,
        one * plural,
        one * afterA,
        one * hy,
        +(wholeCount === 0 && within.to - within.from > 4),
        +(span[0].tag === Tag.adverb),
        +(tokens[to].tag === Tag.auxiliary || tokens[to].tag === Tag.verb),
        any((at) => /^(this|these|such|our|its|their)$/.test(pre(at))),
        T.filter((t) => t.general).length / n,
      ],
      row * FEATURES.length,
    );
  });
  return out;
}
