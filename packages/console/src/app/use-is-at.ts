import { useLocation } from 'wouter'

const normalize = (path: string) => path.toLowerCase().replace(/\/$/, '')

/** Tells whether the location is at a route, whatever its case and with or without a final slash. */
export function useIsAt(): (route: string) => boolean {
  const [path] = useLocation()
  return (route) => normalize(route) === normalize(path)
}
