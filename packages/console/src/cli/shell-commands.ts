import { configSchema } from '@router/console-kit/config'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { BACKENDS } from '../brand/backends'
import { applySettings } from '../shell/apply'
import { diffSettings } from '../shell/diff'
import { exportSettings } from '../shell/export'
import { getResource } from '../shell/get'
import { loadKnown } from '../shell/resources'
import { setFields } from '../shell/set'
import { type SimulateOptions, simulateRouters } from '../shell/simulate'
import { processTerminal, type Terminal } from '../shell/terminal'
import { backendOption, parsePort } from './program'

type Run<Options> = (words: readonly string[], options: Options, terminal: Terminal) => Promise<number>

type Action<Options> = (words: string[], options: Options) => Promise<void>
/** Gives a command its terminal, and takes its exit code. */
type Runner = <Options>(run: Run<Options>) => Action<Options>

const PRUNE = "also remove the rows that the file's lists do not have"
const MAX_COUNT = 10_000

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > MAX_COUNT)
    throw new InvalidArgumentError(`Give a number from 1 to ${MAX_COUNT}.`)
  return Number(text)
}

const parseIds = (text: string): string[] => text.split(',').map((id) => id.trim())

const inProcess: Runner = (run) => async (words, options) => {
  const stop = new AbortController()
  const terminal = processTerminal(stop.signal)
  // Only once, so that a second Ctrl-C ends the process.
  process.once('SIGINT', () => {
    terminal.note('Stopping after the changes that are under way.')
    stop.abort()
  })
  // A reader such as `head` has gone, which must not end a change half way.
  process.stdout.on('error', () => stop.abort())
  const code = await run(words, options, terminal)
  // A router that has moved leaves a watch on its old address, which would hold the process for minutes.
  process.stdout.write('', () => process.exit(stop.signal.aborted ? 130 : code))
}

function onRouters<Options>(program: Command, name: string, operands: string, action: Action<Options>): Command {
  return program
    .command(name)
    .usage(`[options] (<url> | --routers <file>) ${operands}`.trim())
    .argument('[words...]')
    .option('--routers <file>', 'a CSV file with a url column, and at will name, backend, username and password')
    .addOption(backendOption())
    .option('--brand <dir>', "follow this brand's wire overrides")
    .option(
      '--username <name>',
      'the default is admin, or root on OpenWrt; the password comes from ROUTER_PASSWORD or a prompt',
    )
    .option('--concurrency <number>', 'the most requests at once; the default is 6', parseCount)
    .option('--json', 'print one line of JSON for each router')
    .action(action)
}

const writing = (command: Command): Command =>
  command
    .option('-y, --yes', 'do not ask before writing')
    .option('--keep-without-uplink', 'on OpenWrt, keep a change that takes the uplink down')

async function simulate(options: SimulateOptions): Promise<void> {
  console.log((await simulateRouters(options)).csv)
  console.error(`Serving ${options.count} on loopback, each with the password "admin". Ctrl-C ends it.`)
}

/** Adds the commands that read and change routers' settings. */
export function addShellCommands(program: Command, runner = inProcess): void {
  onRouters(program, 'get', '<resource>[.<field>]', runner(getResource)).description(
    'print a reading, settings or a list, without secrets',
  )
  writing(onRouters(program, 'set', '<resource> <field>=<value>...', runner(setFields))).description(
    'change some settings, or one row of a list',
  )
  onRouters(program, 'export', '', runner(exportSettings))
    .description("print or write a router's settings as JSON")
    .option('--out <path>', 'a file, or with --routers a folder')
    .option('--only <ids>', 'these resources, between commas', parseIds)
    .option('--secrets', 'include passwords and keys; needs --out')
    .option('--force', 'write over files that exist')
  onRouters(program, 'diff', '<file>', runner(diffSettings))
    .description('say how routers differ from a settings file')
    .option('--prune', PRUNE)
  writing(onRouters(program, 'apply', '<file>', runner(applySettings)))
    .description('bring routers to a settings file')
    .option('--prune', PRUNE)

  program
    .command('schema')
    .description('print the JSON Schema of a settings file')
    .action(async () => console.log(JSON.stringify(configSchema(await loadKnown()), null, 2)))

  program
    .command('simulate')
    .description('serve virtual routers on loopback, and print them as a file for --routers')
    .option('--count <number>', 'how many', parseCount, 1)
    .addOption(new Option('--backend <name>', 'what they speak; the default is webapi').choices([...BACKENDS, 'both']))
    .option('--port <number>', 'the default is any free port', parsePort)
    .action(simulate)
}
