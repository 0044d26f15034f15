import { expect, test } from '@jest/globals';
import { fileWriter, filled, read, zip } from './support.ts';

const file = fileWriter();
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, place) {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  if (value.day) return `<c r="${place}" s="1"><v>${value.day}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** A workbook of `{ name: rows }`. A cell `{ day }` is a number formatted as a date. */
function workbook(sheets, properties = '') {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const linked = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${'BCDE'[at]}${row + 1}`)).join('')}</row>`;
  const sheetXml = (rows) => `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}">${properties}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${linked.join('')}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheets[name])])),
  });
}

const HEADER = ['Patent No', 'Abstract', 'Issued'];

test('every sheet of patents is read, below its title, and the others are named', async () => {
  const sheets = {
    Notes: [['Searched in May']],
    Pumps: [['Pumps'], [], HEADER, [7000001, 'A', { day: 38762 }], [], ['007', 'B', 38762]],
    Valves: [HEADER, [7000003, 'C', '14 Feb 2006']],
  };
  const table = await read(file('book.xlsx', workbook(sheets)));
  expect(filled(table).map(({ id, date }) => `${id} ${date}`)).toEqual([
    '7000001 2006-02-14',
    '007 2006-02-14',
    '7000003 2006-02-14',
  ]);
  expect(table.about.notices[0]).toMatch(/Passed over the sheet .*Notes/);
});

test("old Mac workbooks' dates count from 1904", async () => {
  const bytes = workbook({ Pumps: [HEADER, [1, 'A', { day: 38762 - 1462 }]] }, '<workbookPr date1904="1"/>');
  expect((await read(file('mac.xlsx', bytes))).array('date')).toEqual(['2006-02-14']);
});

test('a bad cell is named by the row that the spreadsheet shows', async () => {
  const bytes = workbook({ Pumps: [[], HEADER, [], [1, 'A', 'soon']] });
  await expect(read(file('bad.xlsx', bytes))).rejects.toThrow(/bad\.xlsx, row 4: "soon" in the column "Issued"/);
});
