import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import sirv from 'sirv'
import { aclOf, PACKS, type RpcdAcl, STOCK_FEATURES } from '../../console-kit/src/manifests'
import {
  createOpenwrtSimulator,
  createSimulator,
  OPENWRT_PACKAGES,
  type OpenwrtConfiguration,
  type Profile,
  type Simulator,
  type SimulatorUser,
} from '../../simulator/src/index'
import { listen, simulatorListener } from '../../simulator/src/server'
import { imageOf } from '../scripts/images'
import { type OwnApi, withOwnApis } from '../src/wire/own-apis'

export { expect }

export const BRANDS = ['aurora', 'basalt']

const ACL = aclOf([...STOCK_FEATURES, ...Object.values(PACKS).flat()])

export interface App {
  url: string
  simulator: Simulator
  /** Opens a route and signs in. */
  open(route: string): Promise<void>
  signIn(password?: string): Promise<void>
  /** Answers the browser's requests for another origin from this server. Nothing is sent there. */
  serveAs(origin: string): Promise<void>
  /** Waits for the router's replies, then moves the page's clock and the router's forward together. */
  advance(milliseconds: number): Promise<void>
  /** Moves the clocks on in steps until `condition` holds. */
  advanceUntil(condition: () => Promise<boolean>, stepMs?: number): Promise<void>
  /** Moves the clocks on until the console has loaded itself again, as it does once a restart is over. */
  advanceUntilReloaded(): Promise<void>
}

export const test = base.extend<{
  brand: string
  profile: Profile
  keepAlive: boolean
  /** Otherwise this browser has skipped the setup guide, which the simulator's factory password would open. */
  firstRun: boolean
  openwrt?: OpenwrtConfiguration
  /** Root's rights on OpenWrt. The default is those of every feature. */
  acl: RpcdAcl
  /** The logins of a brand's webapi router, and its APIs below `/api`. */
  own: { users?: readonly SimulatorUser[]; apis?: readonly OwnApi[] }
  app: App
}>({
  brand: ['aurora', { option: true }],
  profile: ['full', { option: true }],
  keepAlive: [true, { option: true }],
  firstRun: [false, { option: true }],
  openwrt: [undefined, { option: true }],
  acl: [ACL, { option: true }],
  own: [{}, { option: true }],

  async app({ page, context, brand, profile, keepAlive, firstRun, openwrt, acl, own }, use) {
    let skippedMs = 0
    const options = { profile, clock: { now: () => Date.now() + skippedMs } }
    const simulator = openwrt
      ? createOpenwrtSimulator({ ...options, acl, configuration: openwrt, packages: OPENWRT_PACKAGES })
      : createSimulator({ ...options, users: own.users })
    const routerPaths = openwrt ? /^\/(cgi-bin|ubus)/ : /^\/(cgi-bin|menu_conf|api\/)/
    const files = sirv(imageOf(brand, openwrt ? 'openwrt' : 'webapi'), {
      dev: true,
    })
    const router = simulatorListener(own.apis ? { fetch: withOwnApis(simulator, own.apis) } : simulator)
    const server = await listen((request, response) => {
      if (!keepAlive) response.setHeader('Connection', 'close')
      response.setHeader('Content-Security-Policy', "default-src 'self'")
      return routerPaths.test(`${request.url}`) ? router(request, response) : files(request, response)
    })

    const faults: string[] = []
    await context.route(
      (url) => !['127.0.0.1', 'router.test'].includes(url.hostname),
      (route) => {
        faults.push(`outside request: ${route.request().url()}`)
        return route.abort()
      },
    )
    page.on('pageerror', (error) => faults.push(`${error.stack}`))
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()))
    const inFlight = new Set()
    context.on('request', (request) => routerPaths.test(new URL(request.url()).pathname) && inFlight.add(request))
    for (const end of ['requestfinished', 'requestfailed'] as const)
      context.on(end, (request) => inFlight.delete(request))
    // A page that is left does not always report the end of its requests.
    page.on('load', () => inFlight.clear())
    // One reply starts the next request, and a round trip to the page lets it be reported.
    const openRequests = () =>
      page
        .evaluate('0')
        .catch(() => {})
        .then(() => inFlight.size)
    await page.clock.install()
    if (!firstRun && !BRANDS.includes(brand))
      await context.addInitScript(() => location.host && localStorage.setItem('console.guideSkipped', 'true'))

    const app: App = {
      url: server.url,
      simulator,
      async open(route) {
        await page.goto(`${server.url}#${route}`)
        await app.signIn()
      },
      async signIn(password = 'admin') {
        await page.locator('[autocomplete=username]').fill(openwrt ? 'root' : 'admin')
        await page.locator('[autocomplete=current-password]').fill(password)
        await page.keyboard.press('Enter')
        await expect(page.getByRole('banner')).toBeVisible()
      },
      async serveAs(origin) {
        await context.route(`${origin}/**`, async (route) => {
          const url = route.request().url().replace(`${origin}/`, server.url)
          await route.fetch({ url }).then(
            (response) => route.fulfill({ response }),
            () => route.abort(),
          )
        })
      },
      async advance(milliseconds) {
        // A jump must not time out a request that the router is about to answer.
        await expect.poll(openRequests, { intervals: [20] }).toBe(0)
        skippedMs += milliseconds
        // The page may be reloading.
        await page.clock.fastForward(milliseconds).catch(() => {})
      },
      async advanceUntil(condition, stepMs = 4000) {
        const check = async () => (await condition().catch(() => false)) || app.advance(stepMs).then(() => false)
        await expect.poll(check, { intervals: [150], timeout: 60_000 }).toBe(true)
      },
      async advanceUntilReloaded() {
        let reloaded = false
        page.once('load', () => (reloaded = true))
        await app.advanceUntil(async () => reloaded)
      },
    }
    await use(app)
    await page.close()
    await server.close()
    expect(faults).toEqual([])
  },
})

/** Presses a form's Save and waits for the router to have kept it. */
export async function save(page: Page, within = page.getByRole('main')): Promise<void> {
  await within.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Operation succeeded').first()).toBeVisible()
}

/** Presses Save, and agrees to the question that follows. */
export async function saveAnyway(page: Page): Promise<void> {
  await page.getByRole('main').getByRole('button', { name: 'Save' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Apply anyway' }).click()
  await expect(page.getByText('Operation succeeded').first()).toBeVisible()
}

/** `except` selects what has been checked already. */
export async function expectAccessible(page: Page, except?: string): Promise<void> {
  // Parsing axe costs more than running it, so a page gets it once. Legacy mode opens no second page.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  const axe = new AxeBuilder({ page, axeSource })
  const { violations } = await (except ? axe.exclude(except) : axe)
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([])
}

/** Neither the page, nor a dialog or a table in it, is wider than its place. */
export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('html, dialog, div:has(> table)')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ tagName, scrollWidth, clientWidth }) => `${tagName}: ${scrollWidth} px in ${clientWidth}`),
  )
  expect(tooWide).toEqual([])
}
