import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { vi } from 'vitest'

/** Puts an `apk` first on the PATH. It notes the arguments of `mkpkg`, copies its folder to `seen`, and packs nothing. */
export function fakeApk(folder: string, { version = 'apk-tools 3.0.5', owner = 'root', failure = '' } = {}) {
  const seen = join(folder, 'seen')
  mkdirSync(folder, { recursive: true })
  const script = `#!/bin/sh
case "$1" in
--version) echo '${version}, compiled for x86_64.' ;;
adbdump) printf '    acl:\\n      user: ${owner}\\n      group: root\\n' ;;
mkpkg)
  [ -z '${failure}' ] || { echo '${failure}' >&2; exit 1; }
  printf '%s\\n' "$@" >'${folder}/arguments'
  rm -rf '${seen}' && cp -Rp . '${seen}'
  echo "ADB $SOURCE_DATE_EPOCH" >package.apk ;;
esac
`
  writeFileSync(join(folder, 'apk'), script, { mode: 0o755 })
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH)
  return { seen, arguments: () => readFileSync(join(folder, 'arguments'), 'utf8').trim().split('\n') }
}
