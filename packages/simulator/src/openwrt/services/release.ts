import type { Machine } from '../machine'

/** The year of the release. A snapshot is newer than any. */
export const releaseYearOf = ({ router }: Machine): number => Number.parseInt(router.version, 10) || Infinity
