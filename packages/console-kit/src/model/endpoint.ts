/** Where the console is served. What is not known is assumed to match. */
export interface ConsoleEndpoint {
  address?: string
  port?: number
  /** This page's URL once the router has moved to another address. */
  urlAt?(to: string, from?: string): string
}
