import { gzipSync } from 'node:zlib'
import type { Firmware } from './compile-firmware'

export const gzipSize = (content: Buffer | string): number => gzipSync(content, { level: 9 }).length

const CODE_PARTS: readonly (readonly [string, RegExp])[] = [
  ['Model, device and back end', /console-kit\/src\/(model|device|backends)\//],
  ['Screens', /console-kit\/src\/features\/(?!account|restart)|node_modules\/(lean-qr|frappe-charts)\/|virtual:pages/],
  ['UI, blocks, shell and sign-in', /console(-kit)?\/src\/|virtual:/],
  ['Libraries', /node_modules\//],
  ["The brand's own code", /./],
]

/** Bytes at gzip -9, by part. Scripts compress as a whole, so each part gets a share by its own compressed size. */
export function sizeReport({ files, modules }: Firmware): { parts: [string, number][]; total: number } {
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0)
  const bytesOf = (pattern: RegExp) =>
    sum([...files].map(([path, content]) => (pattern.test(path) ? gzipSize(content) : 0)))

  const code = new Map<string, string>()
  for (const [id, text] of modules) {
    const [part = ''] = CODE_PARTS.find(([, pattern]) => pattern.test(id.replaceAll('\\', '/'))) ?? []
    code.set(part, (code.get(part) ?? '') + text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '').replace(/\s+/g, ''))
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

export function formatReport(firmware: Firmware, budget: number): string {
  const { parts, total } = sizeReport(firmware)
  const line = (name: string, bytes: number) => `  ${name.padEnd(32)}${bytes.toLocaleString('en').padStart(8)}`
  return [
    ...parts.map(([name, bytes]) => line(name, bytes)),
    `${line('Total, gzip -9', total)} of ${budget.toLocaleString('en')}`,
  ].join('\n')
}
