import type { Locator, Page } from '@playwright/test'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, choose, field, heading, mainMenu, openRows, visit } from './shell-controls'

/** Presses Tab until `target` has the focus. Every stop on the way must show that it has it. */
async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeAttached()
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
    // Between a page's last stop and its first, the focus is in the browser's own controls.
    const outline = await page.evaluate(() => {
      const focused = document.querySelector(':focus')
      return focused && getComputedStyle(focused).outlineStyle
    })
    expect(outline).not.toBe('none')
  }
  throw new Error(`Tab never reaches ${target}`)
}

test('the keyboard alone signs in, renames the WiFi, and adds and deletes a rule', async ({ page, app }) => {
  const { keyboard } = page
  async function press(target: Locator) {
    await tabTo(page, target)
    await keyboard.press('Enter')
  }
  async function type(label: string, text: string) {
    await tabTo(page, field(page, label))
    await keyboard.type(text)
  }
  async function goTo(section: string, tab: string) {
    await press(mainMenu(page).getByText(section))
    await press(mainMenu(page).getByRole('link', { name: tab }))
    await expect(heading(page)).toHaveText(tab)
    await expect(heading(page)).toBeFocused()
  }

  await page.goto(app.url)
  await type('Username', 'admin')
  await type('Password', 'admin\n')
  await expect(heading(page)).toHaveText('Home')

  await goTo('WiFi Setup', '5G WiFi')
  await type('SSID', 'Workshop\n')
  await expect(button(page, 'Cancel')).toBeFocused()
  await press(button(page, 'Change WiFi'))
  await expect(page.getByText('Operation succeeded')).toBeInViewport()
  await expect(page.getByRole('figure')).toContainText('Workshop')
  await expect(field(page, 'SSID')).toBeFocused()

  await goTo('Advanced Setup', 'ACL')
  await press(button(page, 'Add rule'))
  await expect(button(page.getByRole('dialog'), 'Save')).toBeInViewport()
  await type('Protocol', 'U')
  await type('Target port', '5353\n')
  await expect(page.getByRole('row', { name: /5353.*UDP/ })).toBeVisible()
  // Each time, the control that had the focus has gone with the table's old state.
  await expect(button(page, 'Add rule')).toBeFocused()
  await press(page.getByRole('button', { name: /^Delete:/ }))
  await press(button(page, 'Delete'))
  await expect(page.getByText('No rules yet.')).toBeVisible()
  await expect(button(page, 'Add rule')).toBeFocused()
})

for (const [brand, width] of [
  ['aurora', 360],
  ['basalt', 1280],
] as const) {
  test.describe(`${brand}, ${width} px`, () => {
    test.use({ brand, viewport: { width, height: 800 } })

    // The routes and their rule dialogs are in every-route.spec.ts.
    test('the sign-in, the menus and every other kind of dialog pass axe, light and dark', async ({ page, app }) => {
      test.setTimeout(300_000)
      const dialog = page.getByRole('dialog')
      async function inspect(shown: Locator) {
        await expect(shown).toBeVisible()
        await expectNoSidewaysScroll(page)
        for (const colorScheme of ['dark', 'light'] as const) {
          await page.emulateMedia({ colorScheme })
          await expectAccessible(page)
        }
      }
      async function inspectAndClose(text: string) {
        await inspect(dialog.getByText(text).first())
        await page.keyboard.press('Escape')
        await expect(dialog).toBeHidden()
      }

      await page.goto(app.url)
      await button(page, 'Log in').click()
      await inspect(page.getByText('This field cannot be empty.').first())
      await app.signIn()
      await visit(page, '/nowhere')
      if (width < 800) await button(page, 'Menu').click()
      await button(page, 'User').click()
      await inspect(heading(page).getByText('Page not found'))
      await button(page, 'Change Password').click()
      await dialog.locator('input').first().press('Enter')
      await inspectAndClose('This field cannot be empty.')
      await button(page, 'Search').click()
      await inspectAndClose('Static routes')

      await visit(page, '/wifi/scan')
      await button(page, 'Scan').click()
      await openRows(page)
      await button(page, 'Join: Upstairs').click()
      await inspectAndClose("The router's WiFi may drop briefly.")

      await visit(page, '/network/lan')
      await field(page, 'IP address').fill('192.0.2.1')
      await page.keyboard.press('Enter')
      await inspectAndClose('http://192.0.2.1/')
      await visit(page, '/home')
      await inspectAndClose('Your unsaved changes will be lost.')

      app.simulator.expireTokens()
      await app.advance(10_000)
      await inspect(dialog.getByText('please log in again'))
      await button(page, 'Log in').click()
      await app.signIn()

      await button(page, 'System').click()
      await inspect(button(page, 'Time to Restart'))
      await button(page, 'System').click()
      await choose(page, 'System', 'Reset')
      await button(dialog, 'Reset').click()
      await inspect(dialog.getByRole('progressbar'))
      app.simulator.faults = { drop: 'before' }
      await app.advanceUntil(() => dialog.getByText('The router has not come back').isVisible(), 100_000)
      await inspect(button(dialog, 'Close'))
    })
  })
}
