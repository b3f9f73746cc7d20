import { stringify } from 'csv-stringify/sync'

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Negative numbers stay numbers. */
function asText(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text
}

export function toCsv(columns: string[], rows: object[]): string {
  return stringify(rows, {
    header: true,
    // Some spreadsheets split at these too, and would find a formula in the middle of a cell.
    quoted_match: /[;\t]/,
    // The reasons for empty cells are sentences; JSON has room for them.
    columns: columns.filter((column) => column !== 'unknown'),
    cast: { boolean: String, string: asText, object: (list) => asText(Object.values(list).join(' ')) },
  }).replace(/\n$/, '')
}
