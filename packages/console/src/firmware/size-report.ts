import type { Firmware } from './compile-firmware'
import type { GzippedFirmware } from './gzip-files'
import { gzipSize } from './gzip-size'

/** Code without its comments and white space, which stands in for the minified code of one module. */
export const withoutLayout = (code: string): string =>
  code.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '').replace(/\s+/g, '')

const CODE_PARTS: readonly (readonly [string, RegExp])[] = [
  [
    'Model, device and back end',
    /console-kit\/src\/((model|device|backends)\/|features\/.*\/(model|checks|webapi|openwrt)\.ts)/,
  ],
  [
    'Screens',
    /console-kit\/src\/features\/(?!account|restart)|node_modules\/(lean-qr|frappe-charts)\/|virtual:(pages|screens)/,
  ],
  ['UI, blocks, shell and sign-in', /console(-kit)?\/src\/|virtual:/],
  ['Libraries', /node_modules\//],
  ["The brand's own code", /./],
]

/**
 * Bytes by part: of the compressed copies, or without those at gzip -9. Scripts compress as a whole, so each part gets
 * a share by its own compressed size.
 */
export function sizeReport({ files, modules, gzipped }: Firmware & Partial<GzippedFirmware>): {
  parts: [string, number][]
  total: number
} {
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0)
  const bytesOf = (pattern: RegExp) =>
    sum(
      [...files].map(([path, content]) => (pattern.test(path) ? (gzipped?.get(path)?.length ?? gzipSize(content)) : 0)),
    )

  const code = new Map<string, string>()
  for (const [id, text] of modules) {
    const [part = ''] = CODE_PARTS.find(([, pattern]) => pattern.test(id.replaceAll('\\', '/'))) ?? []
    code.set(part, (code.get(part) ?? '') + withoutLayout(text))
  }
  const weights = [...code].map(([part, text]) => [part, gzipSize(text)] as const)
  const scale = bytesOf(/\.js$/) / sum(weights.map(([, weight]) => weight))
  const languages = [...files.keys()].flatMap((path) => /^assets\/(.+)-\w+\.txt$/.exec(path)?.[1] ?? [])

  return {
    parts: [
      ...weights.map(([part, weight]): [string, number] => [part, Math.round(weight * scale)]),
      ['CSS', bytesOf(/\.css$/)],
      ...languages.map((language): [string, number] => [
        `Text: ${language}`,
        bytesOf(new RegExp(`/${language}-\\w+\\.txt$`)),
      ]),
      ['HTML, logos and menu file', bytesOf(/\.(?!js$|css$|txt$)\w+$/)],
    ],
    total: bytesOf(/./),
  }
}

export const line = (name: string, bytes: number): string =>
  `  ${name.padEnd(32)}${bytes.toLocaleString('en').padStart(8)}`

export function formatReport(firmware: GzippedFirmware, budget: number): string {
  const { parts, total } = sizeReport(firmware)
  return [
    ...parts.map(([name, bytes]) => line(name, bytes)),
    `${line('Total, gzipped', total)} of ${budget.toLocaleString('en')}`,
  ].join('\n')
}
