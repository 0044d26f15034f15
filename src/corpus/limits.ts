/** Past these, input is refused. Each is well above what real patents need. */
export const LIMITS = {
  /** One USPTO document. The longest real ones, with sequence tables, have some tens of megabytes. */
  recordBytes: 256 * 2 ** 20,
  /** One row of a table, or one JSON record. */
  rowBytes: 64 * 2 ** 20,
  /** Levels of XML elements or JSON values. */
  nesting: 200,
  /** Columns of a table, or distinct keys of JSON records. */
  columns: 5000,
  /** A compressed file may unpack to this many times its size, or to `smallUnpackedBytes` if that is more. */
  unpackRatio: 200,
  smallUnpackedBytes: 256 * 2 ** 20,
  /** Rows times columns of a workbook's sheet, up to its furthest cell with a value. */
  sheetCells: 30e6,
  /** Archives within archives. */
  archiveDepth: 4,
  /** The unpacked size of what is read whole: a workbook, or a zip archive inside another. */
  wholeBytes: 256 * 2 ** 20,
};

/** A limit as messages give it. */
export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
