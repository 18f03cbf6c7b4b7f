import confirm from '@inquirer/confirm'
import askPassword from '@inquirer/password'

/** All that the shell commands use of the world. */
export interface Terminal {
  readonly env: Readonly<Record<string, string | undefined>>
  readonly fetch: typeof fetch
  /** Aborts at Ctrl-C. */
  readonly signal?: AbortSignal
  /** Results, for standard output. */
  print(text: string): void
  /** Progress and failures, for standard error. */
  note(text: string): void
  /** A line that the next output replaces. */
  status(text: string): void
  /** Missing where nobody is there to answer. */
  readonly ask?: {
    confirm(question: string): Promise<boolean>
    secret(question: string): Promise<string>
  }
}

/** An SSID or a host name may hold codes that a terminal would obey. The escapes keep JSON valid. */
export const harmless = (text: string): string =>
  text.replace(/(?!\n)\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`)

export function processTerminal(signal: AbortSignal): Terminal {
  const { env, stdin, stdout, stderr } = process
  function status(text: string) {
    if (stderr.isTTY) stderr.write(`\r\x1b[K${text}`)
  }
  const writeTo = (stream: NodeJS.WriteStream) => (text: string) => {
    status('')
    stream.write(`${harmless(text)}\n`)
  }
  // Standard output may be on its way to a file.
  const prompts = { output: stderr }
  const ask: Terminal['ask'] = {
    confirm: (message) => confirm({ message, default: false }, prompts),
    secret: (message) => askPassword({ message }, prompts),
  }
  return {
    env,
    fetch,
    signal,
    status,
    print: writeTo(stdout),
    note: writeTo(stderr),
    ask: stdin.isTTY ? ask : undefined,
  }
}
