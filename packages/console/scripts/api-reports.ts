// Compares the built declarations of every entry with its report in the package's `api/`. `--update` rewrites them.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'
import { type Entry, entriesOf, packageFolders } from '../../entries.ts'

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values
const SCRATCH = join(import.meta.dirname, '../../../node_modules/.cache/api-reports')
const SILENT = { logLevel: ExtractorLogLevel.None, addToApiReportFile: false }

const reportName = ({ subpath }: Entry): string => `${subpath.slice(2).replaceAll('/', '-') || 'index'}.api.md`

function configOf(folder: string, entry: Entry): ExtractorConfig {
  if (!existsSync(entry.types)) throw new Error(`${entry.types} is missing. Run "npm run build:packages" first.`)
  const compilerOptions = { target: 'ES2023', module: 'NodeNext', strict: true, skipLibCheck: true, types: [] }
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry.types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry.types] } },
      apiReport: {
        enabled: true,
        reportFileName: reportName(entry),
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(SCRATCH, basename(folder)),
        // A type that a signature mentions is part of the promise, exported or not.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        // These remarks name source files, so they would change a report when a file moves.
        extractorMessageReporting: { default: SILENT },
        tsdocMessageReporting: { default: SILENT },
      },
    },
  })
}

const packages = packageFolders().map((folder) => ({ folder, entries: entriesOf(folder) }))
const configs = packages.flatMap(({ folder, entries }) => entries.map((entry) => configOf(folder, entry)))
const [first] = configs
if (!first) throw new Error('No package has an entry.')
// Loading the declarations is the slow part, so all reports share one program.
const compilerState = CompilerState.create(first, {
  additionalEntryPoints: configs.map(({ mainEntryPointFilePath }) => mainEntryPointFilePath),
})

const outdated: string[] = []
for (const { folder, entries } of packages) {
  const reports = join(folder, 'api')
  mkdirSync(reports, { recursive: true })
  const orphans = readdirSync(reports).filter((name) => !entries.map(reportName).includes(name))
  for (const name of orphans) {
    if (update) rmSync(join(reports, name))
    else outdated.push(join(reports, name))
  }
}
for (const config of configs) {
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      if (message.logLevel === ExtractorLogLevel.Info) message.handled = true
    },
  })
  if (!succeeded) outdated.push(config.reportFilePath)
}

if (outdated.length) {
  console.error(
    `These reports do not match the build:\n${outdated.map((file) => `  ${relative('', file)}`).join('\n')}`,
  )
  console.error('If the change is deliberate, run "npm run api:update".')
  process.exitCode = 1
} else {
  console.log(`${configs.length} API reports are up to date.`)
}
