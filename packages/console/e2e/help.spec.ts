import { readFileSync } from 'node:fs'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, choose, field, visit } from './shell-controls'

for (const [brand, openwrt] of [
  ['summit', 'default'],
  ['haven', undefined],
] as const)
  test.describe(brand, () => {
    test.use({ brand, openwrt, profile: 'no-modem', viewport: { width: 360, height: 740 }, hasTouch: true })

    test('one click tells why the internet is down; a change is undone, reported and backed up', async ({
      page,
      app,
    }) => {
      const card = (name: string) => page.getByRole('region', { name })
      const stored = () => page.evaluate(() => localStorage.getItem('console.changes'))
      const shows = (text: string) => app.advanceUntil(() => page.getByText(text).first().isVisible())
      async function downloadBy(name: string) {
        const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
        return file
      }

      app.simulator.setUplink({ cable: false })
      await app.open('/home')
      await expect(page.getByRole('link', { name: 'Check my internet' })).toBeInViewport()
      await page.getByRole('link', { name: 'Check my internet' }).click()
      const verdict = card('Check my internet').getByRole('alert')
      await expect(verdict).toContainText('No cable is plugged into the WAN port.')
      await expect(verdict).toBeInViewport()
      await expect(card('Check my internet')).toContainText(/Not checked: .*Gateway, DNS/)
      app.simulator.setUplink({ cable: true })
      await button(page, 'Check again').click()
      await expect(page.getByText('Your internet works.')).toBeVisible()

      await visit(page, '/network/wan')
      await field(page, 'First DNS').fill('192.0.2.53')
      await button(page, 'Save').click()
      await shows('Operation succeeded')
      await visit(page, '/utils/help')
      await page.reload()
      await expect(card('Changes')).toContainText('WAN · ')
      await button(page, 'Undo: First DNS: None → 192.0.2.53').click()
      await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click()
      await shows('Undone')
      await expect(card('Changes').getByRole('listitem').first()).toContainText('192.0.2.53 → None')

      await button(page, 'Show').click()
      const report = page.getByRole('log', { name: 'Support report' })
      await expect(report).toContainText(/verdict: fine.*wanConnection: .*"primaryDns":"".*"password":"\(hidden\)"/s)
      expect(readFileSync(await (await downloadBy('Download')).path(), 'utf8')).toBe(await report.textContent())
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)

      await visit(page, '/system/backup')
      await card('Factory settings').getByRole('button', { name: 'Reset' }).click()
      expect((await downloadBy('Back up first')).suggestedFilename()).toMatch(/^backup-.+\.tar\.gz$/)
      await button(page, 'Cancel').click()

      expect(await stored()).toContain('192.0.2.53')
      await choose(page, 'User', 'Logout')
      await expect.poll(stored).toBeNull()
    })
  })
