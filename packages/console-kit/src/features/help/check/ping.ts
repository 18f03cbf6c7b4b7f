/** What the output of ping tells. */
export interface Ping {
  /** Whether the name led to an address. */
  readonly resolves?: boolean
  /** 100 if nothing has answered. */
  readonly lossPercent: number
  /** The median. */
  readonly delayMs?: number
}

/** Reads busybox's and iputils' ping. Output of any other kind proves nothing. */
export function readPing(output: string): Ping | undefined {
  if (/bad address|unknown host|not known|name resolution/i.test(output)) return { resolves: false, lossPercent: 100 }
  const resolves = /^PING /m.test(output) || undefined
  const loss = /([\d.]+)% packet loss/.exec(output)?.[1]
  if (!loss) return /unreachable|no route/i.test(output) ? { resolves, lossPercent: 100 } : undefined
  const delays = [...output.matchAll(/time[=<]([\d.]+)/g)].map(([, time]) => Math.round(Number(time)))
  return {
    resolves: true,
    lossPercent: Math.round(Number(loss)),
    delayMs: delays.sort((a, b) => a - b)[delays.length >> 1],
  }
}
