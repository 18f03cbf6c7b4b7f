import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import sirv from 'sirv'
import { listen } from '../../simulator/src/server'

const BUILT = resolve(import.meta.dirname, '../../../dist/storybook')

test.skip(!existsSync(BUILT), 'It needs `npm run build:storybook`.')

test('Storybook documents props, and its toolbar switches brand, language and mode', async ({ page }) => {
  const server = await listen(sirv(BUILT, { dev: true }))
  const errors: string[] = []
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  )
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const story = page.frameLocator('#storybook-preview-iframe')

  await page.goto(`${server.url}?path=/docs/views-wifiform--docs`)
  await expect(story.getByRole('row', { name: /^onSave/ })).toContainText('Gets the changed fields', {
    timeout: 60_000,
  })

  await page.getByRole('button', { name: 'Charts', exact: true }).click()
  await page.getByRole('link', { name: 'Frappe', exact: true }).click()
  const line = story.locator('#storybook-root .dataset-0 .line-graph-path')
  const colour = () => line.evaluate((path) => getComputedStyle(path).stroke)
  for (const [menu, choice] of [
    ['Mode', 'dark'],
    ['Brand', 'basalt'],
  ]) {
    const before = await colour()
    await page.getByRole('button', { name: new RegExp(`^${menu}`) }).click()
    await page.getByRole('option', { name: choice }).click()
    await expect.poll(colour).not.toBe(before)
  }
  await page.getByRole('button', { name: 'Language' }).click()
  await page.getByRole('option', { name: 'de' }).click()
  await expect(story.locator('#storybook-root')).toContainText(/\d,\d\sMbit\/s/)

  await server.close()
  expect(errors).toEqual([])
})
