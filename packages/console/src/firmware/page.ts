import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { transformWithOxc } from 'vite'
import { rightToLeft } from '../brand/right-to-left'
import { CONSOLE_SOURCE } from '../paths'
import type { BrandContext } from './brand-modules'

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)

export function indexHtml(
  { brand, imageUrl }: BrandContext,
  urls: { boot: string; entry: string; styles?: string },
  policy?: string,
): string {
  const { name, logo, loginLogo = logo, favicon = logo, languages } = brand
  return [
    `<!doctype html><html lang="${languages[0]}"><head><meta charset="utf-8">`,
    policy ? `<meta http-equiv="content-security-policy" content="${policy}">` : '',
    '<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="referrer" content="no-referrer">',
    `<title>${escapeHtml(name)}</title><link rel="icon" href="${imageUrl(favicon)}">`,
    `<script type="module" src="${urls.entry}"></script>`,
    urls.styles ? `<link rel="stylesheet" href="${urls.styles}">` : '',
    // It runs first, but stands last: in a page with a policy, Chromium fetches nothing past a script that blocks.
    `<script src="${urls.boot}"></script>`,
    `</head><body><div id="app"><img src="${imageUrl(loginLogo)}" alt=""></div></body></html>`,
  ].join('')
}

/** The script that picks the language. In `languageUrl`, `*` stands for it. A file is UTF-8 unless `encodings` names another. */
export async function bootScript(
  languages: string[],
  languageUrl: string,
  encodings: Record<string, string | undefined> = {},
): Promise<string> {
  const file = join(CONSOLE_SOURCE, 'app/boot.ts')
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file)
  const mirrored = rightToLeft(languages)
  const constants = `const LANGUAGES = ${JSON.stringify(languages)}, RIGHT_TO_LEFT = ${mirrored.length ? JSON.stringify(mirrored) : undefined}, LANGUAGE_URL = ${JSON.stringify(languageUrl)}, ENCODINGS = ${JSON.stringify(encodings)};`
  return `(() => {${constants}${code.replace(/export \{\s*\};?/, '')}\n})()`
}

/** A menu file that turns on everything in the image. A device's own replaces it. */
export function defaultMenu({ brand }: BrandContext): string {
  const menu: Record<string, Record<string, number>> = { config: { show_zh: 1, online_upgrade: 1 } }
  for (const { flag } of brand.selection.tabs) if (flag) menu[flag.group] = { ...menu[flag.group], [flag.key]: 1 }
  // Home reads these too, so they are on even where their screens are omitted.
  menu.net = { ...menu.net, net_cellular1: 1 }
  menu.wifi = { ...menu.wifi, wifi_2: 1, wifi_5: 1 }
  return JSON.stringify(menu)
}
