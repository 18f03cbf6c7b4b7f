import { svgProblems } from './svg-problems'

/** How PNG, JPEG, GIF, ICO and WebP files start, in hex. Browsers show any of them under any of these names. */
const BITMAP_SIGNATURE = /^(89504e47|ffd8ff|47494638|00000100|52494646.{8}57454250)/

export const isSvg = (path: string): boolean => /\.svgz?$/i.test(path)

function problemsOf(path: string, content: Buffer): string[] {
  const start = content.toString('hex', 0, 12)
  if (isSvg(path)) return start.startsWith('1f8b') ? ['It is compressed. Save it as plain SVG.'] : svgProblems(content)
  // Where a server names no type, a browser guesses from the content, and would run a page.
  return BITMAP_SIGNATURE.test(start) ? [] : ['It is no PNG, ICO, JPEG, GIF or WebP image, whatever its name says.']
}

/** Why an image may not ship, each cause with the file's name. */
export const imageProblems = (path: string, content: Buffer): string[] =>
  problemsOf(path, content).map((problem) => `The file "${path}": ${problem}`)
