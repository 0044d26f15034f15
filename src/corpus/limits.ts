/** Past these, input is refused. Each is well above what real patents need. */
export const LIMITS = {
  /** One row, line or document. The longest real ones, with sequence tables, have some tens of megabytes. */
  recordBytes: 256 * 2 ** 20,
  /** Levels of XML elements or JSON values. */
  nesting: 200,
  /** A compressed file may unpack to this many times its size, or to `smallUnpackedBytes` if that is more. */
  unpackRatio: 200,
  smallUnpackedBytes: 256 * 2 ** 20,
  /** The unpacked size of an Excel workbook, which is read whole. */
  workbookBytes: 512 * 2 ** 20,
};
