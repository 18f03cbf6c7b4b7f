import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, save, saveAnyway, test } from './fixtures'
import { openTab } from './shell-controls'

type Values = Record<string, string | boolean>

const control = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).and(page.locator('input, textarea, select'))
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function enter(page: Page, values: Values) {
  for (const [label, value] of Object.entries(values)) {
    if (typeof value === 'boolean') await control(page, label).setChecked(value)
    else await control(page, label).fill(value)
  }
}

async function expectAfterReload(page: Page, values: Values) {
  await page.reload()
  for (const [label, value] of Object.entries(values)) {
    if (typeof value === 'boolean') await expect(control(page, label)).toBeChecked({ checked: value })
    else await expect(control(page, label)).toHaveValue(value)
  }
}

async function addRule(page: Page, values: Values) {
  await button(page, 'Add rule').click()
  await enter(page, values)
  await save(page, page.getByRole('dialog'))
}

const FORMS: Record<string, Values> = {
  security: { Firewall: false, 'Disable IPv6': true, 'Block WAN ping': false },
  dmz_host: { Enable: true, 'Internal IP': '192.168.1.102', 'Excluded ports': '22\n8000-8100' },
  netwatchdog: { 'Detect address 1': 'probe.example', Interval: '45' },
  url_filter: { Enable: true, Sites: 'ads.example' },
}

test('the plain forms keep their settings', async ({ page, app }) => {
  test.slow()
  await app.open('/home')
  for (const [tab, values] of Object.entries(FORMS)) {
    await test.step(tab, async () => {
      await openTab(page, `/advanced/${tab}`)
      await enter(page, values)
      await (tab === 'security' ? saveAnyway(page) : save(page))
      await expectAfterReload(page, values)
    })
  }
})

test('ddns keeps its account, and shows the first update', async ({ page, app }) => {
  const values = {
    Enable: true,
    Server: 'dns.example',
    Domain: 'home.example.com',
    Username: 'ada',
    Password: 'p&ß',
    Interval: '900',
  }
  await app.open('/advanced/ddns')
  await expect(page.getByText('private or carrier NAT')).toBeVisible()
  await enter(page, values)
  await save(page)
  await expectAfterReload(page, values)
  await expect(page.getByText('Update succeeded')).toBeVisible()
  await expect(page.getByRole('log')).toContainText('home.example.com updated')
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
  expect(file.suggestedFilename()).toBe('ddns.log')
  expect(await readFile(await file.path(), 'utf8')).toContain('home.example.com updated')
})

test('dispatch keeps its rules, and will not switch on one that overlaps', async ({ page, app }) => {
  await app.open('/advanced/dispatch')
  await addRule(page, { Name: 'nas', 'External port': '8000:8100', 'Internal IP': '192.168.1.102' })
  await addRule(page, { Enable: false, Name: 'camera', 'External port': '8080', 'Internal IP': '192.168.1.106' })
  await control(page, 'State: camera').click()
  await expect(page.getByRole('alert')).toContainText('overlaps with the enabled rule "nas"')
  await expectAfterReload(page, { 'State: nas': true, 'State: camera': false })
  await expect(page.getByRole('table')).toContainText('8000-8100')
})

test('black_list keeps a picked terminal', async ({ page, app }) => {
  await app.open('/advanced/black_list')
  await control(page, 'Add a known terminal').selectOption('02:A4:00:00:00:14')
  await button(page, 'Save').click()
  await button(page, 'Block').click()
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  await expectAfterReload(page, { 'MAC address': '02:A4:00:00:00:14' })
})

test('parent keeps an overnight rule and its master switch', async ({ page, app }) => {
  await app.open('/advanced/parent')
  await addRule(page, { 'MAC address': '02-a4-00-00-00-14', Start: '22:15', End: '06:00', Sat: false })
  await control(page, 'Apply these rules').click()
  await expect(control(page, 'Apply these rules')).not.toBeChecked()
  await expectAfterReload(page, { 'Apply these rules': false })
  await expect(page.getByRole('row').last()).toContainText(
    'tablet (02:A4:00:00:00:14)22:1506:00 (next day)Mon, Tue, Wed, Thu, Fri, Sun',
  )
})

test('acl keeps a rule, and shares its domain filter with url_filter', async ({ page, app }) => {
  await app.open('/advanced/acl')
  await enter(page, { Sites: 'ads.example' })
  await save(page)
  await addRule(page, { Priority: '7', 'Target IP': '198.51.100.0/24' })
  await expect(page.getByRole('table')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('table')).toContainText('198.51.100.0/24')
  await page.goto(`${app.url}#/advanced/url_filter`)
  await expectAfterReload(page, { Sites: 'ads.example' })
})
