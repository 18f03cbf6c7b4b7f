import { parseDomain } from '../../model/parsers/host'
import { linesOf, listOf } from '../../model/parsers/list'

/** A block list, reduced to what a domain filter can do. */
export interface BlockList {
  /** The domains of each line, as written. They are checked when they are saved. */
  lines: string[]
  /** The lines that block no whole domain, counted from 1. */
  skippedLines: number[]
}

/** A hosts line or an adblock rule. In a list without any, a line that is no domain is a typing error. */
const PUBLISHED_LINE = /^(@*\|\||[\d.:]+\s)|#.?#/

/** What stands around the domains of a blocking hosts line, of a plain adblock rule and of a wildcard. */
const WRAPPING = /^(?:0\.0\.0\.0|127\.0\.0\.1|::1?)\s|^\|\|(?:\*\.)?([\w.-]+)\^$|(?<!\S)\*\./g

/** Unlike a pasted URL, `example.com/ad.js` blocks one file. Every hosts file names the machine itself. */
const NO_WHOLE_SITE = /^(?!https?:).*[/:?]|[$^]|^localhost\./

function blocksWholeSites(names: string): boolean {
  try {
    listOf(parseDomain)(names)
    return !NO_WHOLE_SITE.test(names)
  } catch {
    return false
  }
}

/** Reads domains, URLs, wildcards, hosts lines and plain adblock rules, as `domainFilter` does on saving. */
export function readBlockList(input: unknown): BlockList {
  const typed = linesOf(input)
  const isPublished = typed.some((line) => PUBLISHED_LINE.test(line))
  const skippedLines: number[] = []
  const lines = typed.map((line, index) => {
    const names = line.replace(WRAPPING, '$1').trim()
    if (!isPublished || blocksWholeSites(names)) return names
    skippedLines.push(index + 1)
    return ''
  })
  return { lines, skippedLines }
}
