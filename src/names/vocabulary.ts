/** The ordinary words of company names. None is a place, since two places can be one letter apart. */

/** The entries of a list in which "_" joins the words of one. */
export const listOf = (list: string): string[] =>
  list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll('_', ' '));

/** A pattern for any entry of such a list. */
export const either = (list: string): string => `(?:${listOf(list).join('|')})`;

/** Each word, then its plural, its abbreviations in Lens and Derwent, and its romanised Japanese. */
const WRITINGS = listOf(`
  academy=acad=academia advanced=adv agricultural=agricult=agric=agri and=und=et=y=ve applications=applic
  associates=ass=assoc association=assn automotive
  biological=biolog biosciences=bioscience biotechnology=biotech=biotechnologies brothers=bros business center=centers=centre=centres=ct=ctr=cent
  chemical=chemicals=chem college=coll commonwealth communications=communication=comm=commun
  computer=computers=comp construction=constr controls=control cooperation=coop department=dept
  development=developments=dev devices=device diagnostics=diagnostic distribution=distr division=div
  education=educ electric=elec electronics=electronic energy engineering=eng=engng
  environmental=environment=env protection=prot intellectual_properties=ip
  enterprises=enterprise=entpr=enterp equipment=equip=equipments financial foundation=found=fdn general=gen global
  government=govt group=grp healthcare heavy_industries=jukogyo holdings=holding=hldg=hldgs hospital=hosp imaging
  industries=industry=industrial=ind=inds information=inf innovations=innovation institute=inst=institut
  instruments=instrument=instr insurance integration intellectual interactive international=int=intl=internat
  investments=investment koninklijke=koninkl=konink laboratories=laboratory=lab=labs=labo licensing
  machinery machines=machine=mach management=man=mgmt manufacturing=mfg=manuf materials=material medical=med
  motor=motors=jidosha national=nat=natl networks=network operations=operation operating optical
  pharmaceuticals=pharmaceutical=pharm products=product=prod=prods properties=property recherche=rech
  represented resources research=res science=sciences=sci scientific=scient=scientifique secretary=sec security
  semiconductor=semiconductors services=service=serv=svcs society=soc software solutions=solution states
  systems=system=sys=syst technology=technologies=tech=techn=technol telecommunications=telecommunication=telecomm
  telefonaktiebolaget therapeutics=therapeutic trustees
  university=univ=universitat=universitaet=universite=universiteit=universidad=universidade=universita=universitet
  ventures=venture wireless
`).map((entry) => entry.split('='));

/** The one way in which each ordinary word is compared. */
export const ORDINARY = new Map(WRITINGS.flatMap((writings) => writings.map((word) => [word, writings[0]])));

/** What else an abbreviation may stand for. */
export const OTHER_MEANINGS = new Map(
  listOf(`
    ass=association assoc=association comm=commercial comp=components=composites coop=cooperative dev=devices
    elec=electronics eng=engine=engines inst=instruments mach=machinery prod=production res=resources sec=security
  `)
    .map((entry) => entry.split('='))
    .map(([short, ...meanings]) => [short, meanings]),
);

/** At the start of a name these are a brand, as in "MAN Systems" and "CT Imaging". */
export const BRANDS = new Set(listOf('ct ip man sec'));

/** Romanised Japanese that firms translate, or keep to tell themselves apart: Sanyo Denki is not Sanyo Electric. */
export const JAPANESE = new Map(
  listOf('denki=electric denshi=electronics kagaku=chemical kogyo=industries seiyaku=pharmaceuticals').map(
    (entry) => entry.split('=') as [string, string],
  ),
);

/** Small words that databases leave out. */
export const FILLERS = new Set(listOf('the of for at in de des du la der di degli studi fur fuer'));

/** Words for a trade in other languages, whose English counterpart is not fixed. */
export const FOREIGN = new Set([
  ...JAPANESE.keys(),
  ...listOf(`
    giken seisakusho seiko seiki sangyo shoji kasei kikai denko kenkyusho tsushin denso gijutsu yakuhin keji dianzi
    jishu dianqi qiche jituan werke werk fabrik maschinenfabrik technik technologie systeme elektronik industrie
    societe compagnie groupe systemes electronique industria tecnologia sistemas grupo gruppo sanayi
  `),
]);

/** Databases put a founder's surname first: "ZEISS CARL", "BOSCH GMBH ROBERT". */
export const FORENAMES = new Set(
  listOf(`
    adam albert alfred andreas anton arthur august carl charles david eduard edward eli emil ernst eugen ferdinand franz
    friedrich fritz georg george gustav hans heinrich henry hermann hugo jakob james johann johannes john josef joseph
    julius karl kurt leonhard louis ludwig max oskar otto paul peter pierre richard robert rudolf theodor thomas walt
    walter werner wilhelm william
  `),
);

/** The words of universities, hospitals and their like, which are often named after a place. */
export const INSTITUTION = /\b(?:university|institute|college|foundation|hospital|academy|school)\b/;
