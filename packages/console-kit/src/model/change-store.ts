/** Keeps the list of saved changes, as data that survives `JSON.stringify`. It never gets a secret. */
export interface ChangeStore {
  load(): unknown
  /** `undefined` empties it. */
  save(changes: unknown): void
}
