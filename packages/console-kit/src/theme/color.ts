const channelsOf = (hex: string): number[] => {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16))
}

export const isHexColor = (color: string): boolean => /^#([\da-f]{3}|[\da-f]{6})$/i.test(color)

/** `from`, moved `amount` (0 to 1) of the way towards `to`. */
export function mix(from: string, to: string, amount: number): string {
  const target = channelsOf(to)
  const channels = channelsOf(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * amount))
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const [darker = 0, lighter = 0] = [luminance(a), luminance(b)].sort((x, y) => x - y)
  return (lighter + 0.05) / (darker + 0.05)
}

/** The shade of `color` nearest to it, towards `limit`, that reads on `background`. */
export function legibleShade(color: string, background: string, limit: string): string {
  for (let amount = 0; amount < 1; amount += 0.02) {
    const shade = mix(color, limit, amount)
    if (contrast(shade, background) >= 4.8) return shade
  }
  return limit
}
