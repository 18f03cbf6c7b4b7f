// A demo runs this in the browser, so it imports nothing.

/** What a brand's features say that they call. */
export interface ApiUser {
  readonly selection?: { readonly known: readonly { readonly paths?: readonly string[] }[] }
}

/** The `paths` of all of a brand's features. Each is a path on the router, or a URL on another origin. */
export const apiPathsOf = ({ selection }: ApiUser): string[] =>
  selection?.known.flatMap(({ paths = [] }) => paths) ?? []

/** The other origins among these paths. */
export const otherOrigins = (paths: readonly string[]): string[] => [
  ...new Set(paths.filter((path) => !path.startsWith('/')).map((path) => new URL(path).origin)),
]

/** Whether a URL is one of these paths or lies below one. Those without an origin start at `routerOrigin`. */
export function isBelowAny(paths: readonly string[], url: URL, routerOrigin: string = url.origin): boolean {
  const asFolder = ({ origin, pathname }: URL) => origin + pathname.replace(/\/?$/, '/')
  return paths.some((path) => asFolder(url).startsWith(asFolder(new URL(path, routerOrigin))))
}
