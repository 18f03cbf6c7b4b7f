import type { Simulator } from '../../simulator/src/index'

type Meddler = (operation: string, forward: () => Promise<Response>, url: string) => Response | Promise<Response>

/** Stands between the page and its simulator, until the returned function is called. */
export function meddle(simulator: Simulator, meddler: Meddler): () => void {
  const { fetch } = simulator
  simulator.fetch = async (request) => {
    const { url } = request as Request
    const operation = /op=(\w+)/.exec(url)?.[1]
    return operation ? meddler(operation, () => fetch(request), url) : fetch(request)
  }
  return () => {
    simulator.fetch = fetch
  }
}

/** Holds one operation back until the returned function is called. */
export function hold(simulator: Simulator, name: string): () => void {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  meddle(simulator, (operation, forward) => (operation === name ? released.then(forward) : forward()))
  return release
}

/** How often an operation has reached the router. */
export const countOf = ({ requests }: Simulator, name: string): number =>
  requests.filter(({ operation }) => operation === name).length
