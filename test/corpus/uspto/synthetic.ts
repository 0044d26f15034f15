// Synthetic documents in each USPTO form, and a way to read them without the rest of the pipeline.
import { DOCUMENT_FORMATS } from '../../../dist/corpus/formats.js';
import { startRun } from '../../../dist/run/run.js';

export const grantXml = ({ number = '09000001', abstract = 'A valve.', doctype = '' } = {}) => `<?xml version="1.0"?>
<!DOCTYPE us-patent-grant SYSTEM "grant.dtd" [ ${doctype} ]>
<us-patent-grant lang="EN"><us-bibliographic-data-grant>
<publication-reference><document-id><doc-number>${number}</doc-number><kind>B2</kind><date>20150407</date></document-id></publication-reference>
<application-reference><document-id><doc-number>13000001</doc-number><date>20120229</date></document-id></application-reference>
<priority-claims><priority-claim><date>20110301</date></priority-claim></priority-claims>
<classifications-cpc><main-cpc><classification-cpc><section>F</section><class>01</class><subclass>N</subclass>
<main-group>3</main-group><subgroup>08</subgroup></classification-cpc></main-cpc></classifications-cpc>
<classification-national><main-classification> 60286</main-classification></classification-national>
<invention-title>NO<sub>x</sub>
  trap</invention-title>
<us-references-cited><us-citation><patcit><document-id><country>US</country><doc-number>D668832</doc-number><date>20121000</date></document-id></patcit>
<classification-national><main-classification>D15  5</main-classification></classification-national></us-citation>
<us-citation><patcit><document-id><country>WO</country><doc-number>96/25012</doc-number></document-id></patcit></us-citation></us-references-cited>
<assignees><assignee><addressbook><orgname>Alpha &amp; Beta</orgname></addressbook></assignee>
<assignee><addressbook><last-name>Two</last-name><first-name>Person</first-name></addressbook></assignee></assignees>
</us-bibliographic-data-grant>
<abstract><p>${abstract}</p></abstract>
<description><?BRFSUM end="lead"?><heading>FIELD</heading><p>See <figref>FIG. 1</figref>.<tables><row><entry>left</entry><entry>right</entry></row></tables></p></description>
<claims><claim><claim-text>1. A trap comprising:<claim-text>a bed.</claim-text></claim-text></claim>
<claim><claim-text>2. The trap of <claim-ref>claim 1</claim-ref>, heated.</claim-text></claim></claims>
</us-patent-grant>
`;

export const grantSgml = `<!DOCTYPE PATDOC PUBLIC "-//USPTO//DTD ST.32 US PATENT GRANT V2.4 2000-09-20//EN" [
<!ENTITY D1.TIF SYSTEM "D1.TIF" NDATA TIF>
]>
<PATDOC DTD="2.4"><SDOBI><B100><B110><DNUM><PDAT>RE037001</PDAT></DNUM></B110><B140><DATE><PDAT>20010102</PDAT></DATE></B140></B100>
<B500><B540><STEXT><PDAT>H</PDAT><HIL><SB><PDAT>2</PDAT></SB></HIL><PDAT>O at 5 &mgr;m</PDAT></STEXT></B540>
<B560><B561><PCIT><DOC><DNUM><PDAT>5000001</PDAT></DNUM></DOC></PCIT><CITED-BY-EXAMINER></B561></B560><B597US></B500></SDOBI>
<SDOCL><H><PDAT>We claim:</PDAT></H><CL><CLM><PARA><PDAT>1. A jet</PDAT><EMI ID="1"></PARA><CLMSTEP><PDAT>of water.</PDAT></CLMSTEP></CLM></CL></SDOCL>
</PATDOC>
`;

export const grantAps = (number = '040000017') => `PATN
WKU  ${number}
SRC  5
APN  5000011
APD  19750102
TTL  Removing SO.sub.2 at
      90.degree. C.
ISD  19770104
NCL  2
INVT
NAM  Person; A.
ASSG
NAM  Gamma Oil
CLAS
OCL    2 4207R
ICL  B01D 5334
UREF
PNO  3000001
ISD  19610900
OCL  423242
ABST
PAL  An .alpha.-olefin
      bed.
BSUM
PAC  FIELD
PAR  Gas ##STR1## scrubbing.
CLMS
STM  We claim:
NUM  1.
PAR  1. A bed of
PA1  lime.
NUM  2.
PAR  2. The bed of claim 1, when
      wet.
`;

export const feeEvent = (number, day, code) =>
  `${number.padStart(13, '0')} 09000001 N 19980105 20000104 ${day} ${code.padEnd(5)}\r\n`;

export async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export async function readText(text, options = {}) {
  const bytes = Buffer.from(text);
  const file = { name: 'file', head: bytes.subarray(0, 2 ** 18), utf8: () => inChunks(bytes, 2 ** 16) };
  const format = DOCUMENT_FORMATS.find((candidate) => candidate.recognise(file));
  const [records, rejected] = [[], []];
  const run = startRun({ onNotice() {}, ...options });
  const reject = (position, cause) => rejected.push(`${position}: ${cause}`);
  for await (const some of format.read(file, { ...run, needsReferences: true, wants: () => true, reject })) {
    records.push(...some);
  }
  return { format: format.name, records, rejected, notices: run.notices };
}
