import { matchRoute, useLocation, useRouter } from 'wouter'

/** Tells whether the location is at a route. */
export function useIsAt(): (route: string) => boolean {
  const { parser } = useRouter()
  const [path] = useLocation()
  // wouter leaves dots unescaped, so `/wifi/2.4g` would match `/wifi/2x4g`.
  return (route) => matchRoute(parser, route.replaceAll('.', '\\.'), path)[0]
}
