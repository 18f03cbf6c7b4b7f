/** One file on the router. */
export interface PayloadFile {
  /** Absolute. */
  path: string
  content: Uint8Array
  executable?: boolean
}
