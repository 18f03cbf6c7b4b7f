import type { Page } from '@playwright/test'
import { type App, expect, test } from './fixtures'
import { countOf, meddle } from './meddle'
import { button, choose } from './shell-controls'

async function restart(page: Page, name: string) {
  await choose(page, 'System', name)
  await button(page.getByRole('dialog'), name).click()
}

async function changePassword(page: Page, from: string, to: string) {
  await choose(page, 'User', 'Change Password')
  await page.getByLabel('Old password', { exact: true }).fill(from)
  await page.getByLabel('New password', { exact: true }).fill(to)
  await page.getByLabel('Repeat new password', { exact: true }).fill(to)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByText('Password updated')).toBeVisible()
  await page.getByRole('contentinfo').click()
}

/** The router acts on this operation, and then the connection breaks. */
const breakReplyTo = ({ simulator }: App, name: string) =>
  Object.assign(simulator.faults, { drop: 'after', only: [name] })

test('on a server that keeps connections alive, a broken reply repeats no command', async ({ page, app }) => {
  await app.open('/home')
  // Each command follows one that was answered, whose connection could be left idle.
  await changePassword(page, 'admin', 'second')
  breakReplyTo(app, 'change_password')
  await changePassword(page, 'second', 'third')
  expect(countOf(app.simulator, 'change_password')).toBe(2)

  breakReplyTo(app, 'reboot')
  await changePassword(page, 'third', 'fourth')
  await restart(page, 'Reboot')
  await expect(page.getByRole('dialog', { name: 'Rebooting, please wait' })).toBeVisible()
  expect(countOf(app.simulator, 'reboot')).toBe(1)
})

test('a reset that never arrived is no success when the token has expired', async ({ page, app }) => {
  await app.open('/home')
  meddle(app.simulator, (operation, forward) => (operation === 'reset' ? Promise.reject(new Error()) : forward()))
  await restart(page, 'Reset')
  await expect(page.getByText('Keep the power on.')).toBeVisible()
  app.simulator.expireTokens()
  await app.advanceUntil(() => page.getByText('the router has not restarted').isVisible())
  await expect(page.getByText('Factory reset succeeded')).toHaveCount(0)
})

test('another tab waits for a restart too, and says how it ended', async ({ page, context, app }) => {
  await app.open('/home')
  const other = await context.newPage()
  await other.goto(app.url)
  await expect(other.getByRole('banner')).toBeVisible()
  await restart(page, 'Reboot')
  await expect(other.getByRole('dialog', { name: 'Rebooting, please wait' })).toBeVisible()
  await app.advanceUntil(() => other.getByText('Restart successful').isVisible())
  await expect(other.getByText('You have not operated')).toHaveCount(0)
})
