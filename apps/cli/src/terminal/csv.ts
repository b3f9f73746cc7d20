import { stringify } from 'csv-stringify/sync'

/**
 * Where a cell may begin with a formula's first sign. A spreadsheet that splits at semicolons or tabs does not see our
 * quotes, which follow a comma, so to it a cell also begins after each of those and after each line break.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])|^(?=[\t\r])/g

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Negative numbers stay numbers. */
function asText(text: string): string {
  return text.replace(FORMULA_START, "'")
}

export function toCsv(columns: string[], rows: object[]): string {
  return stringify(rows, {
    header: true,
    // Keeps a cell whole in a spreadsheet that splits at these as well as at commas.
    quoted_match: /[;\t]/,
    // The reasons for empty cells are sentences; JSON has room for them.
    columns: columns.filter((column) => column !== 'unknown'),
    cast: { boolean: String, string: asText, object: (list) => asText(Object.values(list).join(' ')) },
  }).replace(/\n$/, '')
}
