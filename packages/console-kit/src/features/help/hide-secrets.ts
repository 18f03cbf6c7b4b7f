export const HIDDEN = '(hidden)'

/** A shorter secret counts only as a word of its own, or it would blot out every number. */
const MIN_LENGTH = 4
// A pattern has a limit, and a key may be one long line.
const PIECES = /.{1,200}/gu

/**
 * What passes for a secret whose value is not known: one that the router conceals, an old one, a login's. In every
 * pattern here, a first group is what precedes the secret.
 */
const LOOKALIKES = [
  /((?:pass(?:word|wd|phrase)?|pwd|psk|key|pin|token|secret|session|authorization)["']?\s*(?:[=:]|%3d)|passw(?:or)?d ).+/gi,
  /-----BEGIN[^-]*PRIVATE KEY.*/gs,
  // The login of a URL, and its path and query.
  /(:\/\/)\S+(?=@)/g,
  /(:\/\/[^\s/?]*[/?])\S+/g,
]

const bytesOf = (text: string) => [...new TextEncoder().encode(text)]
const hexOf = (code: number, digits = 2) => code.toString(16).padStart(digits, '0')

/** One character as itself, or escaped as in a URL (twice too), JSON, C, HTML or a shell. */
function spellingsOf(character: string): string {
  const literal = `\\u{${hexOf(character.codePointAt(0) ?? 0)}}`
  const inBytes = bytesOf(character).map((byte) => `(?:%(?:25)?|\\\\x)${hexOf(byte)}`)
  if (/[a-z\d]/i.test(character)) return `(?:${literal}|${inBytes})`
  const inUnits = character.split('').map((unit) => `\\\\u${hexOf(unit.charCodeAt(0), 4)}`)
  const own = { ' ': '|\\+', "'": "|'\\\\''" }[character] ?? ''
  return `(?:${inBytes.join('')}|${inUnits.join('')}|&#?\\w+;${own}|\\\\?${literal})`
}

const spelt = (text: string) => [...text].map(spellingsOf).join('')

function patternOf(secret: string): RegExp {
  if (secret.length < MIN_LENGTH) return new RegExp(`(^|[^a-z\\d])${spelt(secret)}(?![a-z\\d])`, 'giu')
  const bytes = bytesOf(secret)
  // In base64, what precedes the secret decides where its groups of three bytes begin.
  const inBase64 = [0, 1, 2].flatMap((start) => {
    const groups = btoa(String.fromCharCode(...bytes.slice(start))).replace(/..==$|...=$/, '')
    return groups ? `[\\w+/]{0,4}${spelt(groups)}[\\w+/=]*` : []
  })
  const inHex = bytes.map((byte) => hexOf(byte)).join('[ :]?')
  return new RegExp([spelt(secret), inHex, ...inBase64].join('|'), 'giu')
}

/** The values that these entries hold in these fields. */
export const secretsIn = (entries: unknown, fields: readonly string[] = []): string[] =>
  ([entries].flat() as Record<string, unknown>[]).flatMap((entry) => fields.map((field) => `${entry?.[field] ?? ''}`))

/** Gives a function that takes these secrets out of a text, and whatever else looks like one. */
export function hiding(secrets: readonly string[]): (text: string) => string {
  const patterns = [...LOOKALIKES, ...secrets.flatMap((secret) => secret.trim().match(PIECES) ?? []).map(patternOf)]
  return (text) => {
    // Each looks at the whole text, as a secret may hold a label or another secret.
    const units = text.split('')
    for (const pattern of patterns)
      for (const { 0: found, 1: lead = '', index } of text.matchAll(pattern))
        units.fill('\0', index + lead.length, index + found.length)
    return units.join('').replace(/\0+/g, HIDDEN)
  }
}
