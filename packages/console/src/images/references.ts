import {
  isTokenAtKeyword,
  isTokenBadURL,
  isTokenFunction,
  isTokenString,
  isTokenURL,
  isTokenWhitespace,
  tokenize,
} from '@csstools/css-tokenizer'

const FRAGMENT = /^[ \t\r\n]*(#|$)/
// Adobe's programs write "img/png" for a bitmap, and no type at all for a font.
const EMBEDDED =
  /^\s*data:((image|img)\/(png|jpe?g|gif|webp|avif|bmp)|font\/\w+|application\/(x-)?font[\w-]*|application\/octet-stream)?[;,]/i

/** What is wrong with a URL in an SVG. It may lead to a part of the same file, or hold a bitmap or a font. */
export function urlProblems(url: string): string[] {
  if (FRAGMENT.test(url) || EMBEDDED.test(url)) return []
  // Browsers skip white space inside a scheme.
  const compact = url.replace(/\s/g, '')
  if (/^javascript:/i.test(compact)) return ['a javascript: URL']
  if (/^data:/i.test(compact)) return ['a data: URL that is no bitmap or font']
  return [`an outside reference to "${url.slice(0, 80)}"`]
}

/** What a style sheet, or the value of one property, would load. */
export function cssProblems(css: string): string[] {
  const tokens = tokenize({ css }).filter((token) => !isTokenWhitespace(token))
  return tokens.flatMap((token, index) => {
    if (isTokenURL(token)) return urlProblems(token[4].value)
    if (isTokenBadURL(token)) return 'a url() that cannot be read'
    if (isTokenAtKeyword(token)) return token[4].value.toLowerCase() === 'import' ? 'an @import' : []
    if (!isTokenFunction(token)) return []
    const name = token[4].value.toLowerCase()
    const argument = tokens[index + 1]
    if (name === 'url' && isTokenString(argument)) return urlProblems(argument[4].value)
    // These take a URL as a bare string, which a variable can supply.
    return /^(url|src|image|(-webkit-)?image-set)$/.test(name) ? `${name}(), which can load another file` : []
  })
}
