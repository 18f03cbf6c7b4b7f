import { retrying, sleep, startStopwatch } from '../../device/timing'
import { fileTextOf } from './change-note'
import type { Rpc } from './rpc'
import type { UbusCall } from './ubus'

// Browser tabs share a sign-in, and with it the staged edits. So they take turns: whoever has put the first line into
// this file may stage, apply or discard, and then removes it.

export const TURN_PATH = '/tmp/console-turn'

export const END_TURN: UbusCall = ['file', 'remove', { path: TURN_PATH }]

const RETRY_MS = 500
// A page that was closed during its turn never ends it.
const ABANDONED_MS = 30_000

/** Resolves when it is this page's turn. */
export async function takeTurn({ ubus, context }: Rpc, pageId: string): Promise<void> {
  const claim: UbusCall[] = [
    ['file', 'write', { path: TURN_PATH, data: `${pageId}\n`, append: true }],
    ['file', 'read', { path: TURN_PATH }],
  ]
  let holder: string | undefined
  let heldMs = () => 0
  for (; ; await sleep(RETRY_MS)) {
    context.signal?.throwIfAborted()
    const calls = heldMs() > ABANDONED_MS ? [END_TURN, ...claim] : claim
    const answers = await retrying(() => ubus.send(context, calls))
    const [first] = fileTextOf(answers.at(-1)).split('\n')
    // A claim that the router cannot store would keep every page waiting for ever.
    if (first === pageId || answers.at(-2)?.status) return
    if (first !== holder) heldMs = startStopwatch()
    holder = first
  }
}
