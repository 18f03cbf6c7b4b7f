import { openwrt, type Subjects } from '@router/console-kit/openwrt'
import type { Inspector, Shapes } from './inspector'
import { shapeOf } from './reply-shape'

type Call = { params: [token: string, object: string, method: string, args: { config?: string }] }
type Reply = { result?: [status: number, data?: { values?: object }]; error?: unknown }

export const openwrtInspector = (
  { origin }: URL,
  fetch: typeof globalThis.fetch,
  shapes: Shapes,
  bindings: Subjects,
): Inspector => ({
  url: `${origin}/ubus`,
  backend: openwrt({ url: origin, fetch, confirmPending: false, features: [{ openwrt: bindings }] }),
  advice: 'OpenWrt answers there once uhttpd-mod-ubus is installed.',
  record(_, body, replies) {
    for (const [index, { params }] of (JSON.parse(`${body}`) as Call[]).entries()) {
      const [, object, method, { config }] = params
      const { result, error } = (Array.isArray(replies) && (replies[index] as Reply)) || {}
      const data = result?.[1]
      // The keys of `values` are the names that the owner gave to sections.
      const shape = shapeOf(data?.values ? Object.values(data.values) : (data ?? error ?? null))
      shapes[[`${object}.${method}`, config].filter(Boolean).join(' ')] = shape
    }
  },
  labelOf: ({ id }) => id,
  // What a configuration cannot express is hidden, not missing.
  missingIn: () => [],
})
