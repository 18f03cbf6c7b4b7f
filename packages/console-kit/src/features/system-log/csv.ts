// A spreadsheet would run a cell that starts like a formula; the apostrophe makes it text.
const toCell = (text = ''): string => `"${text.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`

/** Rows as CSV. The byte order mark tells spreadsheets that it is UTF-8. */
export const formatCsv = (rows: readonly (readonly (string | undefined)[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(toCell).join()}\r\n`).join('')}`
