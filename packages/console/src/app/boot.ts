// A tiny script of its own, so that the language downloads beside the entry chunk instead of after it.

declare const LANGUAGES: string[]
/** Those that run right to left, if there are any. */
declare const RIGHT_TO_LEFT: string[] | undefined
declare const LANGUAGE_URL: string
declare const ENCODINGS: Record<string, string | undefined>

declare global {
  var languageFile: Promise<string>
}

let stored: (string | null)[] = []
try {
  stored = ['console.language', 'console.theme'].map((key) => JSON.parse(localStorage.getItem(key) ?? 'null'))
} catch {
  // Storage is blocked or corrupt; the browser's own preferences apply.
}

const wanted = [
  stored[0],
  new URLSearchParams(location.search).get('language'),
  ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]),
]
const root = document.documentElement
root.lang = wanted.find((tag) => LANGUAGES.includes(`${tag}`)) ?? `${LANGUAGES[0]}`
if (RIGHT_TO_LEFT) root.dir = RIGHT_TO_LEFT.includes(root.lang) ? 'rtl' : 'ltr'
root.dataset.theme = stored[1] ?? ''
globalThis.languageFile = fetch(LANGUAGE_URL.replace('*', root.lang)).then(
  // Not every server can forbid framing. Without its texts, the console only says that it could not be loaded.
  async (reply) =>
    reply.ok && window === top ? new TextDecoder(ENCODINGS[root.lang]).decode(await reply.arrayBuffer()) : '',
  () => '',
)

export {}
