/**
 * Runs in the page. Measures where the characters of each address, range, time and quantity are drawn, in texts and
 * in inputs. Gives those that run left to right, and those that do not.
 */
export function measureOrder(): { ordered: string[]; jumbled: string[] } {
  const VALUE =
    /(?:[-/≥.] ?)?[\da-z](?:[\w:./@–+-]*[\da-z])?(?: [–-] \d[\d.:]*| \d\d:[\d:]+| (?:dBm?|[MG]Hz|Mbit\/s|%))?/gi
  const result = { ordered: [] as string[], jumbled: [] as string[] }
  const within = document.querySelector('dialog[open]') ?? document.body

  // A value may be spread over several nodes, so each block's characters are gathered first.
  const blocks = new Map<Element, [Text, number][]>()
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const node = walker.currentNode as Text
    let block = node.parentElement as Element
    if (!block.checkVisibility() || block.closest('textarea, select')) continue
    while (getComputedStyle(block).display === 'inline' && block.tagName !== 'text')
      block = block.parentElement as Element
    const places = Array.from({ length: node.length }, (_, offset): [Text, number] => [node, offset])
    blocks.set(block, [...(blocks.get(block) ?? []), ...places])
  }
  const range = new Range()
  for (const places of blocks.values()) {
    const text = places.map(([node, offset]) => node.data[offset]).join('')
    // Invisible marks would travel with what people copy.
    if (/[\u202a-\u202e\u2066-\u2069]/.test(text)) result.jumbled.push(`marked ${text}`)
    for (const { 0: found, index } of text.matchAll(VALUE)) {
      // A full stop and a space end the sentence before.
      const value = found.replace(/^\. /, '')
      if (!/\d/.test(value)) continue
      const boxes = places.slice(index + found.length - value.length, index + found.length).map(([node, offset]) => {
        range.setStart(node, offset)
        range.setEnd(node, offset + 1)
        return range.getBoundingClientRect()
      })
      const drawn = boxes.filter(({ width }) => width)
      const isOrdered = drawn.every(({ x, y }, at) => x >= (drawn[at - 1]?.x ?? x) || y > (drawn[at - 1]?.y ?? y) + 4)
      result[isOrdered ? 'ordered' : 'jumbled'].push(value)
    }
  }

  // The text of an input has no boxes, but the browser tells which character lies at a point.
  for (const input of within.querySelectorAll<HTMLInputElement>('input:not([type]), input[type=text], textarea')) {
    const [value = ''] = input.value.split('\n')
    if (!/^[ -~]+$/.test(value) || !input.checkVisibility()) continue
    input.scrollIntoView({ block: 'center' })
    const { left, right, top } = input.getBoundingClientRect()
    const offsets: number[] = []
    for (let x = left + 14; x < right - 14; x += 6) {
      const caret = document.caretPositionFromPoint(x, top + 16)
      if (caret?.offsetNode === input) offsets.push(caret.offset)
    }
    const isOrdered = offsets.length && offsets.every((offset, at) => offset >= (offsets[at - 1] ?? 0))
    result[isOrdered ? 'ordered' : 'jumbled'].push(`input ${value}`)
  }
  return result
}
