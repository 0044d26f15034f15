const words = (text: string): string[] => text.trim().split(/\s+/);

/** English function words. Words that can name technology, such as "back", "fire" or "system", are not among them. */
export const ENGLISH_STOP_WORDS: readonly string[] = words(`
  a about above across after afterwards again against all almost alone along already also although always am among
  amongst an and another any anyone anything anywhere are around as at be became because become becomes becoming been
  before behind being below beneath beside besides between beyond both but by can cannot could did do does doing done
  down due during each eg either else elsewhere enough especially etc even ever every everyone everything everywhere
  except few for former from further furthermore had has have having he hence her here hers herself him himself his how
  however i ie if in indeed instead into is it its itself just latter least less many may me meanwhile might more
  moreover most mostly much must my myself namely neither never nevertheless next no nobody none nor not nothing now of
  off often on once one ones only onto or other others otherwise our ours ourselves out over own per perhaps rather same
  several shall she should since so some somehow someone something sometimes somewhat somewhere still such than that the
  their theirs them themselves then there therefore these they this those though three through throughout thus to
  together too toward towards two under unless until up upon us very via was we well were what whatever when whenever
  where whereas wherever whether which whichever while whilst who whoever whom whose why will with within without would
  yet you your yours yourself
`);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set(ENGLISH_STOP_WORDS);

/** The words of patent drafting, which say nothing of the technology. */
export const DRAFTING_WORDS: readonly string[] = words(`
  accordance according accordingly aforementioned aforesaid claim claimed claims comprise comprised comprises comprising
  describe described describes disclose disclosed discloses disclosure embodiment embodiments example examples exemplary
  fig figs figure figures first fourth hereafter hereby herein hereinafter hereof hereto herewith illustrate illustrated
  illustrates illustrating include included includes including invention inventions plurality preferably preferred
  present provide provided provides providing respective respectively said second shown substantially thereafter
  therebetween thereby therefor therefrom therein thereof thereon therethrough thereto therewith third whereby wherein
  whereof whereupon
`);

export const BUILT_IN_STOP_WORDS: readonly string[] = [...ENGLISH_STOP_WORDS, ...DRAFTING_WORDS];
