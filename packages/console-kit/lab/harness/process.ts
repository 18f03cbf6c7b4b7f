import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'

export type CommandLine = readonly [program: string, ...args: string[]]

export interface Outcome {
  code: number
  stdout: string
  stderr: string
}

export interface Started {
  readonly child: ChildProcessWithoutNullStreams
  readonly ended: Promise<Outcome>
  /** Both streams so far. */
  output(): string
  /** Fails at once, with the output, if the program ends without printing it. */
  printed(text: string): Promise<void>
}

// Nothing of the user's, such as a proxy or a language, reaches a program.
const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LC_ALL: 'C.UTF-8', TZ: 'UTC' }

/** Asks until the answer is truthy. */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>, timeoutMs = 20_000) {
  const deadline = performance.now() + timeoutMs
  for (;;) {
    const answer = await ask()
    if (answer) return answer
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms for ${what}.`)
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
}

/** Starts a program on the machine itself. Tests use a host's `start` and `run` instead. */
export function launch([program, ...args]: CommandLine): Started {
  const child = spawn(program, args, { env })
  const streams = { stdout: '', stderr: '' }
  let hasEnded = false
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (streams[name] += text))
  child.on('error', ({ message }) => (streams.stderr += message))
  // A program may end without reading its input; its exit code tells.
  child.stdin.on('error', () => {})
  const ended = new Promise<Outcome>((resolve) =>
    child.on('close', (code) => {
      hasEnded = true
      resolve({ code: code ?? -1, ...streams })
    }),
  )
  const output = () => streams.stdout + streams.stderr

  async function printed(text: string) {
    await until(`"${text}"`, () => hasEnded || output().includes(text))
    if (!output().includes(text)) throw new Error(`Ended before "${text}":\n${output()}`)
  }
  return { child, ended, output, printed }
}

/** The output of a program that has to succeed. */
export async function outputOf({ child, ended }: Started): Promise<string> {
  const { code, stdout, stderr } = await ended
  if (code) throw new Error(`${child.spawnargs.join(' ')} ended with ${code}:\n${stdout}${stderr}`)
  return stdout
}
