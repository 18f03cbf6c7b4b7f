import { useHost } from '../../host/host'

/** Gives the title of a screen that the user may open. */
export const useTitleOf = (): ((route: string) => string | undefined) | undefined => useHost().useTitleOf?.()
