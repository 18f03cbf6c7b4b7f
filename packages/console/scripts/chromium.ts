import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type LaunchOptions } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe']

const findOnPath = (names: readonly string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path))

/** `CHROMIUM_PATH`, else a browser on the PATH, else Playwright's own if it is installed. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH } = process.env
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`)
  return CHROMIUM_PATH || findOnPath(NAMES) || [chromium.executablePath()].find((path) => existsSync(path))
}

/** The headless shell is the same engine without the browser's own interface, which every test would pay to open. */
export const findLightChromium = (): string | undefined =>
  (!process.env.CHROMIUM_PATH && findOnPath(['chromium-headless-shell'])) || findChromium()

const DISABLED_FEATURES = [
  // Each of these starts a process for every context, which costs a quarter of a short test.
  'WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess',
  // Only the last list counts, so this one repeats Playwright's: what calls home, and what gets in its way.
  'AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch',
  'AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable HttpsUpgrades PaintHolding ThirdPartyStoragePartitioning',
].flatMap((names) => names.split(' '))

export const chromiumOptions = (executablePath = findChromium()): LaunchOptions => ({
  executablePath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    `--disable-features=${DISABLED_FEATURES.join(',')}`,
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Nothing resolves but loopback. The made-up name gives a page that is not a secure context, as on a router.
    '--host-resolver-rules=MAP router.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ],
})

/** A test's page lives for seconds, so a simulated GPU and the optimising compiler cost more than they gain. */
export function lightChromiumOptions(): LaunchOptions {
  const { args = [], ...options } = chromiumOptions(findLightChromium())
  return { ...options, args: [...args, '--disable-gpu', '--disable-software-rasterizer', '--js-flags=--max-opt=1'] }
}
