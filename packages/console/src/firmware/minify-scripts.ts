import { minify } from 'terser'
import { minifySync, type Rolldown } from 'vite'
import { hasPlural } from '../brand/message-syntax'
import { orderParts } from './order-parts'
import { PRIVATE_CODES, PRIVATE_NAMES } from './private-names'
import { differOnlyInNames, renameLocals } from './rename-locals'
import { shareBindings } from './share-bindings'
import { shortenNames, wordsIn } from './shorten-names'
import { isAllStock, isOurs, modulesOf } from './stock-code'
import { toArrows } from './to-arrows'
import { preactInternals } from './trim-libraries'

/** terser finds the most to remove. `constants` are the values of globals that the source declares. */
async function compress(code: string, module: boolean, constants: Record<string, unknown> = {}): Promise<string> {
  const result = await minify(code, {
    module,
    ecma: 2020,
    // Inlining more makes the script shorter, but its gzip longer.
    compress: { passes: 2, unsafe_arrows: true, inline: 1, global_defs: constants },
    format: { comments: false },
  })
  return `${result.code}`
}

/** Vite's own minifier comes last, because the names that it picks compress better. */
function finish(script: string, module: boolean): string {
  const { code, errors } = minifySync('script.js', script, { module, compress: { target: 'es2022' } })
  if (errors.length) throw new Error(errors.map(({ message }) => message).join('\n'))
  return code
}

function renameSafely(script: string): string {
  const renamed = renameLocals(script)
  return differOnlyInNames(script, renamed) ? renamed : script
}

/** Gives a minified module the order and the names that gzip best. */
const arrange = (module: string): string => renameSafely(finish(orderParts(module), true))

export const minifyClassicScript = async (code: string): Promise<string> => finish(await compress(code, false), false)

/** The functions of libraries and of the brand. Ours are never constructors, which TypeScript sees to. */
function foreignFunctions(chunks: Rolldown.OutputChunk[]): Set<string> {
  const foreign = chunks.flatMap(({ modules }) => Object.entries(modules).filter(([id]) => !isOurs(id)))
  return new Set(foreign.flatMap(([, { code }]) => code?.match(/(?<=\bfunction\s+)[^\s(]+/g) ?? []))
}

/** The names that may be shortened. */
function shortenable(modules: Map<string, string>, texts: string[]): string[] {
  if (!isAllStock(modules)) return []
  // A brand's options may have any word as a key, and a text names its parameters.
  const options = modules.get('\0virtual:brand') ?? ''
  const parameters = texts.flatMap((text) => text.match(/\{.*?\}/g) ?? [])
  const kept = new Set([options, ...parameters].flatMap(wordsIn))
  return [...PRIVATE_NAMES, ...PRIVATE_CODES].filter((name) => !kept.has(name))
}

/** Preact puts some of its names on DOM nodes, where a bare letter may be taken. */
const finishModules = (scripts: string[], modules: Map<string, string>): string[] =>
  shortenNames(scripts, preactInternals(modules), { prefix: '_' }).map((code) => finish(code, true))

/** Minifies the `scripts` of `chunks`, which stand in the same order. `texts` are the language files. */
export async function minifyChunks(
  chunks: Rolldown.OutputChunk[],
  scripts: string[],
  texts: string[],
): Promise<string[]> {
  const [entry, lazy, ...others] = chunks
  // A brand's own import() adds chunks, which may then run in any order.
  const runInOrder = entry?.isEntry && !entry.imports.length && !lazy?.dynamicImports.length && !others.length
  const foreign = foreignFunctions(chunks)
  const rewritten =
    lazy && runInOrder
      ? shareBindings(`${scripts[0]}`, `${scripts[1]}`).map((code) => toArrows(code, (name) => foreign.has(name)))
      : scripts
  const constants = { HAS_PLURALS: texts.some(hasPlural) }
  const compressed = await Promise.all(rewritten.map((code) => compress(code, true, constants)))
  const modules = modulesOf(chunks)
  const shortened = shortenNames(compressed, shortenable(modules, texts), { codes: PRIVATE_CODES })
  const finished = finishModules(shortened, modules)
  // A brand's own code could reach a variable by `eval`.
  return isAllStock(modules) ? finished.map(arrange) : finished
}

/** Like `minifyChunks`, but our properties keep their names, for a script whose objects a page can reach. */
export async function minifyOpenChunks(chunks: Rolldown.OutputChunk[], scripts: string[]): Promise<string[]> {
  const foreign = foreignFunctions(chunks)
  const rewritten = scripts.map((code) => toArrows(code, (name) => foreign.has(name)))
  const compressed = await Promise.all(rewritten.map((code) => compress(code, true)))
  return finishModules(compressed, modulesOf(chunks)).map(arrange)
}
