import { BRANDS, expect, expectNoSidewaysScroll, test } from './fixtures'

const WORDS = {
  'en-GB': {
    menu: 'Menu',
    downstream: 'Downstream',
    save: 'Save',
    change: 'Change WiFi',
    done: 'Operation succeeded',
    add: 'Add rule',
    source: 'Source IP',
    file: 'Firmware file',
    upgrade: 'Upgrade',
    power: 'Keep the power on.',
    upgraded: 'Upgrade succeeded. The version is now 3.0.0.',
  },
  'de-DE': {
    menu: 'Menü',
    downstream: 'Download',
    save: 'Speichern',
    change: 'WLAN ändern',
    done: 'Vorgang erfolgreich',
    add: 'Regel hinzufügen',
    source: 'Quell-IP',
    file: 'Firmware-Datei',
    upgrade: 'Update installieren',
    power: 'Bitte nicht vom Strom trennen.',
    upgraded: 'Update erfolgreich. Die Version ist jetzt 3.0.0.',
  },
}

for (const brand of BRANDS) {
  // Each brand is seen wide and narrow, once on each back end.
  for (const [locale, width, openwrt] of [
    brand === BRANDS[0] ? ['de-DE', 360] : ['en-GB', 1280],
    brand === BRANDS[0] ? ['en-GB', 1280, 'default'] : ['de-DE', 360, 'untidy'],
  ] as const) {
    test.describe(`${brand}, ${locale}, ${width} px, ${openwrt ? `OpenWrt ${openwrt}` : 'webapi'}`, () => {
      test.use({ brand, locale, openwrt, viewport: { width, height: 800 } })
      const words = WORDS[locale]

      test('a new user signs in, watches traffic, renames the WiFi, adds a rule and upgrades', async ({
        page,
        app,
      }) => {
        const button = (name: string) => page.getByRole('button', { name, exact: true }).last()
        async function goTo(route: string) {
          await expectNoSidewaysScroll(page)
          if (width < 800) await button(words.menu).click()
          const menu = page.getByRole('navigation', { name: words.menu, exact: true })
          const folded = menu.locator(`details:not([open]):has([href="#${route}"]) summary`)
          if (await folded.count()) await folded.click()
          else await menu.locator(`[href="#/${route.split('/')[1]}"]`).click()
          await page.locator(`nav [href="#${route}"]:visible`).first().click()
        }

        await app.open('/')
        const rate = page.getByText(words.downstream)
        await expect(rate).toContainText(/\d\sMbit\/s/)
        const first = await rate.textContent()
        await app.advanceUntil(async () => (await rate.textContent()) !== first)

        await goTo('/wifi/5g')
        await page.getByLabel('SSID', { exact: true }).fill('Café 咖啡')
        await button(words.save).click()
        // OpenWrt comes with its WiFi off, so nobody would be dropped.
        if (openwrt !== 'default') await button(words.change).click()
        await app.advanceUntil(() => page.getByText(words.done).isVisible())

        await goTo('/advanced/acl')
        await button(words.add).click()
        await page.getByLabel(words.source, { exact: true }).fill('192.168.1.104')
        await page.keyboard.press('Enter')
        await app.advanceUntil(() => page.getByRole('table').getByText('192.168.1.104').isVisible())

        await goTo('/system/update')
        await page
          .getByLabel(words.file, { exact: true })
          .setInputFiles({ name: 'Router-3.0.0.BIN', mimeType: '', buffer: Buffer.alloc(300_000, 1) })
        await button(words.upgrade).click()
        await page.getByRole('dialog').getByRole('button', { name: words.upgrade }).click()
        await expect(page.getByRole('progressbar').last()).toBeVisible()
        await expect(page.getByRole('dialog').getByText(words.power, { exact: true })).toBeVisible()
        await app.advanceUntilReloaded()
        // OpenWrt tells its version only to someone who is signed in.
        if (!openwrt) await expect(page.getByText(words.upgraded)).toBeVisible()
        await page.reload()
        await expectNoSidewaysScroll(page)

        await app.signIn()
        await expect(page).toHaveURL(/#\/system\/update$/)
        await expect(page.getByRole('contentinfo')).toContainText('3.0.0')
        await expect(page.getByText(words.upgraded)).toBeVisible()
        await goTo('/wifi/5g')
        await expect(page.getByLabel('SSID', { exact: true })).toHaveValue('Café 咖啡')
      })
    })
  }
}
