import { options } from 'preact'

/** Renders of one component with no turn for the browser between them. React gives up at 50. */
const MAX_RENDERS = 100

// Preact publishes its inner names shortened, and keeps them stable for its add-ons.
interface Node {
  type: unknown
  /** The parent. */
  __?: Node | null
  /** The component instance. */
  __c: object
}

interface Hooks {
  /** Runs before each render. */
  __r?(node: Node): void
  /** Takes an error to the nearest boundary, and throws it if there is none. */
  __e(...details: unknown[]): void
}

function isBelow(node: Node, type: unknown): boolean {
  for (let parent = node.__; parent; parent = parent.__) if (parent.type === type) return true
  return false
}

let installed = false

/**
 * Effects run in microtasks, so one that sets state on every render would never let the browser paint or take input.
 * This makes such a component throw instead, if it is below a component of the type `owner`.
 */
export function guardRenders(owner: unknown): void {
  if (installed) return
  installed = true
  const hooks = options as Hooks
  const { __r: beforeRender, __e: catchError } = hooks
  const renders = new Map<object, number>()
  // A message marks the browser's next turn. A timer would come late in a background tab, and honest renders add up.
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = () => renders.clear()

  hooks.__r = (node) => {
    if (!renders.size) port2.postMessage(0)
    const count = (renders.get(node.__c) ?? 0) + 1
    renders.set(node.__c, count)
    if (count > MAX_RENDERS && isBelow(node, owner)) {
      const error = new Error('A page or slot renders without end. Look for an effect that sets state on every render.')
      console.error(error, node.type)
      throw error
    }
    beforeRender?.(node)
  }

  hooks.__e = (...details) => {
    try {
      catchError(...details)
    } catch (error) {
      // A cleanup throws after its boundary has gone. Thrown on, that would stop the shell's own renders and effects.
      console.error(error)
    }
  }
}
