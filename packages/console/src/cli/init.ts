import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { isTaken } from '../own-files'
import { UserError } from '../user-error'

const brandFile = (name: string) => `import { defineBrand } from '@router/console'

export default defineBrand({
  // In the header and the page title.
  name: ${JSON.stringify(name)},
  // Paths are relative to this folder. loginLogo and favicon default to this image.
  logo: './logo.svg',
  // Shades and the dark palette are derived. The build fails if text would be hard to read.
  colors: { accent: '#3556d4' },
  radius: 8,
  // Or 'flat': a bar of sections above the page.
  menu: 'tree',
  // Each costs about 5 kB. For another one, run: router-console translate es
  languages: ['en', 'de', 'fr', 'zh'],
  // Screens that your hardware lacks leave the image, with their code and text.
  // omit: ['/service', '/wifi/wifison'],
  // Shown after a factory reset, as the place to find the router again.
  // factoryAddress: '192.168.1.1',
  // Replace any text, by language, namespace and key.
  // strings: { en: { screens: { home: 'Overview' } } },
  // For a device whose CGI differs. "router-console check URL" shows where.
  // wire: { operations: { getWiFi2: { name: 'get_wifi', fields: { ssid: 'wifi_name' } } } },
})
`

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#3556d4"/><path d="M9 22v-4m7 4v-8m7 8V10" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>\n'

export function initBrand(folder: string): void {
  const name = basename(resolve(folder)).replace(/^./, (first) => first.toUpperCase())
  const files = Object.entries({ 'brand.ts': brandFile(name), 'logo.svg': LOGO })
  const taken = files.find(([file]) => isTaken(join(folder, file)))
  if (taken) throw new UserError(`${join(folder, taken[0])} exists already. Choose another folder.`)
  mkdirSync(folder, { recursive: true })
  for (const [file, content] of files) writeFileSync(join(folder, file), content)
  console.log(`Wrote ${join(folder, 'brand.ts')} and its logo.\nNext: router-console dev ${folder}`)
}
