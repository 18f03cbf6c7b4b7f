// The GSM alphabet has all of printable ASCII but the backtick.
const GSM_TEXT = /^[\n\f\r -_a-~£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€]*$/
const GSM_DOUBLE = /[\f^{}\\[\]~|€]/

/** How many SMS a text takes, and how many more plain characters fit into the last. */
export function countSmsParts(text: string): { count: number; left: number } {
  const isGsm = GSM_TEXT.test(text)
  const widths = [...text].map((character) => (isGsm && GSM_DOUBLE.test(character) ? 2 : character.length))
  const total = widths.reduce((sum, width) => sum + width, 0)
  const [alone, joined] = isGsm ? [160, 153] : [70, 67]
  const room = total > alone ? joined : alone
  let count = 1
  let left = room
  for (const width of widths) {
    // No character is split between two parts.
    if (width > left) {
      count++
      left = room
    }
    left -= width
  }
  return { count, left }
}
