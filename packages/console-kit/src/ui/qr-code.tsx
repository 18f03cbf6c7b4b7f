import { generate } from 'lean-qr/nano'
import { type ReactNode, useMemo } from 'react'

const QUIET_ZONE = 4

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const [size, path] = useMemo(() => {
    const code = generate(text)
    let modules = ''
    for (let y = 0; y < code.size; y++) {
      for (let x = 0; x < code.size; x++) if (code.get(x, y)) modules += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`
    }
    return [code.size + 2 * QUIET_ZONE, modules]
  }, [text])

  // Scanners need dark on light, whatever the theme.
  return (
    <svg
      role="img"
      aria-label={label}
      width={184}
      height={184}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  )
}
