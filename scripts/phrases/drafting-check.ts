/**
 * The drafting language among the phrases that Jalal et al. print in their Tables 9–12, as patterns over lemmas. It
 * shares no code or list with the default method's filter, and it is wider: it also flags "first aid".
 */
const DRAFTING = [
  /(?:^| )(?:first|second|third|one|another|least|said|plurality|present|example|exemplary|disclosed|related)(?: |$)/,
  /(?:^| )(?:embodiment|invention|disclosure|aspect|subject matter|computer-implemented|program product)(?: |$)/,
  /^(?:inner|outer|upper|lower|top|bottom|opposite|side|open|closed|longitudinal) (?:surface|side|end|wall|position|axis)$/,
  /^(?:system|method|apparatus|system method|computer program|direct physical contact)$/,
];

export const isDrafting = (lemma: string): boolean => DRAFTING.some((pattern) => pattern.test(lemma));
