import { connect, settle } from './connect'
import { connectOpenwrt } from './openwrt'

export const BACKENDS = ['webapi', 'openwrt'] as const

export const connectTo = async (backend: (typeof BACKENDS)[number]) =>
  (await (backend === 'openwrt' ? connectOpenwrt() : connect())).device

/** The problem codes of a save, which are none if it succeeds. */
export const refusalOf = (write: Promise<unknown>): Promise<string[]> =>
  settle(write).then(
    () => [],
    (error) =>
      Object.values<{ code: string }>(error.problems ?? { kind: { code: error.kind } }).map(({ code }) => code),
  )
