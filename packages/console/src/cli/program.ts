import { OPENWRT_CONFIGURATIONS } from '@router/simulator'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { BACKENDS } from '../brand/backends'
import { UserError } from '../user-error'

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a port from 0 to 65535.')
  return Number(text)
}

export const backendOption = (): Option =>
  new Option('--backend <name>', "what the router speaks; the default is the brand's, or webapi").choices(BACKENDS)

export const profileOption = (): Option =>
  new Option('--profile <name>', "the simulator's hardware").choices(['full', 'no-modem', '2.4g-only'])

export const configurationOption = (): Option =>
  new Option('--configuration <name>', "the OpenWrt simulator's layout")
    .choices(OPENWRT_CONFIGURATIONS)
    .conflicts('device')

/** Runs a command line. A fault of the user's is printed without a stack, and exits with 1. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync()
  } catch (error) {
    const { code, port } = error as NodeJS.ErrnoException & { port?: number }
    if (code === 'EADDRINUSE') program.error(`error: Port ${port} is in use. Choose another with --port.`)
    if ((error as Error).name === 'ExitPromptError') process.exit(130)
    if (error instanceof UserError) program.error(`error: ${error.message}`)
    if (code && (error as NodeJS.ErrnoException).syscall) program.error(`error: ${(error as Error).message}`)
    throw error
  }
}
