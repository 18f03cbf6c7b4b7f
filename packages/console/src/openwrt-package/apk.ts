import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { UserError } from '../user-error'
import { BUILD_TIME_MS, foldersOf } from './archives'
import { DEPENDENCIES, type Identity } from './identity'
import { type Hook, packageScripts } from './package-scripts'
import type { PayloadFile } from './payload-file'

const HOOKS: Readonly<Record<string, Hook>> = {
  'post-install': 'postinst',
  'post-upgrade': 'postinst',
  'pre-deinstall': 'prerm',
  'post-deinstall': 'postrm',
}

const HOW_TO_GET =
  "For one, put apk-tools 3 on the PATH: it is in staging_dir/host/bin of OpenWrt 25.12's SDK, and its source is at " +
  'https://gitlab.alpinelinux.org/alpine/apk-tools. The tarball installs on 25.12 too.'

/** With the release number that the feed's Makefile gives it too. */
const versionOf = ({ version }: Identity): string => `${version}-r1`

export const apkFileName = (identity: Identity): string => `${identity.name}-${versionOf(identity)}.apk`

/** Why this machine cannot make an .apk, or nothing if it can. */
export function whyNoApk(): string | undefined {
  const { error, stdout } = spawnSync('apk', ['--version'], { encoding: 'utf8' })
  if (error) return `There is no apk on the PATH. ${HOW_TO_GET}`
  const version = /^apk-tools (\d[^\s,]*)/.exec(stdout)?.[1]
  if (version && Number.parseInt(version, 10) >= 3) return undefined
  const found = version ? `is version ${version}, which cannot make OpenWrt's packages` : 'is not apk-tools'
  return `The apk on the PATH ${found}. ${HOW_TO_GET}`
}

function runApk(folder: string, command: string, ...args: string[]): string {
  const env = { ...process.env, SOURCE_DATE_EPOCH: `${BUILD_TIME_MS / 1000}` }
  const { status, error, stdout, stderr } = spawnSync('apk', [command, ...args], { cwd: folder, env, encoding: 'utf8' })
  if (status === 0) return stdout
  throw new UserError(
    `"apk ${command}" failed, so nothing was written: ${error?.message ?? (stderr || stdout).trim()}\n` +
      'Use a full build of apk-tools 3, or take apk off the PATH to go without the .apk.',
  )
}

/** Lays the payload out below `files`, with modes that do not depend on the umask. */
function stage(files: string, payload: readonly PayloadFile[]): void {
  for (const { path, content, executable } of payload) {
    mkdirSync(dirname(join(files, path)), { recursive: true })
    writeFileSync(join(files, path), content)
    chmodSync(join(files, path), executable ? 0o755 : 0o644)
  }
  for (const path of foldersOf(payload)) chmodSync(join(files, path), 0o755)
}

/** apk stores owners by their names in its `--root`. There, whoever runs this is root, which spares fakeroot. */
function nameOwnerRoot(root: string): void {
  const { uid, gid } = statSync(root)
  mkdirSync(join(root, 'etc'))
  writeFileSync(join(root, 'etc/passwd'), `root:x:${uid}:${gid}::/:/bin/sh\n`)
  writeFileSync(join(root, 'etc/group'), `root:x:${gid}:\n`)
}

/** A package for OpenWrt 25.12, made by `apk mkpkg`. It is not signed. */
export function apk(payload: readonly PayloadFile[], identity: Identity, optional: readonly string[]): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'router-console-'))
  try {
    stage(join(folder, 'files'), payload)
    nameOwnerRoot(folder)
    for (const [hook, script] of Object.entries(packageScripts(identity))) writeFileSync(join(folder, hook), script)
    const info = {
      name: identity.name,
      version: versionOf(identity),
      description: identity.title,
      arch: 'noarch',
      depends: DEPENDENCIES.join(' '),
      // apk only shows these.
      recommends: optional.join(' '),
    }
    runApk(
      folder,
      'mkpkg',
      ...['--root', folder, '--files', 'files', '--no-xattrs', '--output', 'package.apk'],
      ...Object.entries(info).flatMap(([key, value]) => (value ? ['--info', `${key}:${value}`] : [])),
      ...Object.entries(HOOKS).flatMap(([type, hook]) => ['--script', `${type}:${hook}`]),
    )
    // On macOS, apk asks the system for the names.
    const owner = /^ *(?:user|group): (?!root$)(.+)/m.exec(runApk(folder, 'adbdump', 'package.apk'))?.[1]
    if (owner)
      throw new UserError(
        `apk gave the files to "${owner}", not root, so nothing was written. Run this under fakeroot.`,
      )
    return readFileSync(join(folder, 'package.apk'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
