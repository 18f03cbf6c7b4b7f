// A browser reads the URL some time after the click.
const URL_LIFETIME_MS = 60_000

/** Offers a file for saving. `name` may hold text from a router; only letters, digits, dots and dashes stay. */
export function download(content: Blob, name: string, extension: string): void {
  const anchor = document.createElement('a')
  const url = URL.createObjectURL(content)
  anchor.href = url
  anchor.download =
    (name
      .match(/[\p{L}\d]+(\.\d+)*/gu)
      ?.join('-')
      .slice(0, 80) ?? 'download') + extension
  anchor.click()
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFETIME_MS)
}
