import type { LoadedBrand } from '../brand/load-brand'
import { select } from '../features/selection'
import { compileFirmware, type Firmware } from './compile-firmware'
import { gzipSize } from './gzip-size'

type Cut = readonly [name: string, change: Partial<LoadedBrand>]

/** The ways to make an image smaller by one thing. */
function cutsOf({ omit = [], packs = [], languages, selection, strings, translations }: LoadedBrand): Cut[] {
  const sections = new Set(selection.tabs.flatMap(({ section, feature }) => (feature.own ? [] : `/${section}`)))
  const without = <Value>(texts: Record<string, Value> | undefined, language: string) =>
    Object.fromEntries(Object.entries(texts ?? {}).filter(([other]) => other !== language || other === 'en'))
  return [
    ...[...sections].map((section): Cut => [`the section ${section}`, { omit: [...omit, section] }]),
    ...packs.map((pack): Cut => [`the pack ${pack}`, { packs: packs.filter((other) => other !== pack) }]),
    ...(languages.length > 1 ? languages : []).map(
      (language): Cut => [
        `the language ${language}`,
        {
          languages: languages.filter((other) => other !== language),
          strings: without(strings, language),
          translations: without(translations, language),
        },
      ],
    ),
  ]
}

const bytesOf = (files: Firmware['files']) => [...files.values()].reduce((sum, content) => sum + gzipSize(content), 0)

/** What omitting each section, pack or language would save, most first. Each figure takes a build of its own. */
export async function savingsOf(
  brand: LoadedBrand,
  { files }: Firmware,
  menuFile?: string,
): Promise<[string, number][]> {
  const savings: [string, number][] = []
  for (const [name, change] of cutsOf(brand)) {
    const smaller = { ...brand, ...change }
    // The brand's own code may need what was cut.
    const firmware = await compileFirmware(
      { ...smaller, selection: select(brand.selection.known, smaller) },
      { menuFile },
    ).catch(() => undefined)
    if (firmware) savings.push([name, bytesOf(files) - bytesOf(firmware.files)])
  }
  return savings.sort(([, a], [, b]) => b - a)
}
