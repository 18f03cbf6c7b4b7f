// About as many bytes as gzip needs for a match to pay.
const PIECE_BYTES = 5
const NEIGHBOURS = 3

function piecesOf(text: string): Set<string> {
  const bytes = Buffer.from(`\n${text}\n`).toString('latin1')
  return new Set(
    Array.from({ length: bytes.length - PIECE_BYTES + 1 }, (_, start) => bytes.slice(start, start + PIECE_BYTES)),
  )
}

/** Puts each text next to those that it shares the rarest pieces with, because gzip pays for the distance of a repeat. */
export function similarTogether(texts: readonly string[]): string[] {
  const left = new Map(texts.map((text) => [text, piecesOf(text)]))
  const holders = new Map<string, string[]>()
  for (const [text, pieces] of left)
    for (const piece of pieces) holders.set(piece, [...(holders.get(piece) ?? []), text])

  const ordered: string[] = []
  while (left.size) {
    const scores = new Map<string, number>()
    for (const [index, neighbour] of ordered.slice(-NEIGHBOURS).entries()) {
      for (const piece of piecesOf(neighbour)) {
        const sharing = holders.get(piece) ?? []
        for (const text of sharing) {
          const size = left.get(text)?.size
          if (size) scores.set(text, (scores.get(text) ?? 0) + (index + 1) / Math.sqrt(sharing.length * size))
        }
      }
    }
    const [best] = [...scores].sort(([, a], [, b]) => b - a)[0] ?? [...left.keys()]
    ordered.push(`${best}`)
    left.delete(`${best}`)
  }
  return ordered
}
