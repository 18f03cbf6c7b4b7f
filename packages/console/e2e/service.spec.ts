import { CA, KEY, PROFILE } from '../../console-kit/test/fake-pem'
import { expect, save, saveAnyway, test } from './fixtures'
import { openTab } from './shell-controls'

const ACCOUNT = { 'Server address': 'vpn.example.com', Username: 'ada', Password: ' p&ß ' }

/** Per tab: the switch to turn on, and the texts to type. */
const TABS: [tab: string, toggle: string, texts: Record<string, string>][] = [
  ['cloud_login', 'Enable', { 'Cloud login ID': 'shop-7' }],
  ['vpn', 'Enable', { ...ACCOUNT, 'PPTP options': 'refuse-pap' }],
  ['certification', 'Enable', { 'Authentication server': 'auth.example.com', 'External whitelist': '203.0.113.0/24' }],
  ['file', 'Disable file sharing', { Password: 'changed', 'Mount directory': '/mnt/sda1/public' }],
  ['pptp', 'Enable', ACCOUNT],
  ['l2tp', 'Enable', ACCOUNT],
  ['speech', 'Enable', {}],
]

test('the plain forms keep their settings', async ({ page, app }) => {
  test.slow()
  await app.open('/home')
  for (const [tab, name, texts] of TABS) {
    await test.step(tab, async () => {
      const toggle = page.getByRole('switch', { name })
      const input = (label: string) => page.getByLabel(label, { exact: true })
      await openTab(page, `/service/${tab}`)
      await toggle.check()
      for (const [label, text] of Object.entries(texts)) await input(label).fill(text)
      // PPTP has the default route by then.
      await (tab === 'l2tp' ? saveAnyway(page) : save(page))
      await page.reload()
      await expect(toggle).toBeChecked()
      for (const [label, text] of Object.entries(texts)) await expect(input(label)).toHaveValue(text)
      if ('Server address' in texts)
        await app.advanceUntil(() => page.getByRole('cell', { name: '198.51.100.23' }).isVisible())
      if (tab === 'vpn') await app.advanceUntil(() => page.getByRole('log').getByText('pptp: connected').isVisible())
    })
  }
  await page.getByRole('link', { name: 'Home' }).first().click()
  await app.advanceUntil(() => page.getByText('All traffic goes through the VPN.').first().isVisible())
})

test('cloud_control keeps its remark, switch and account', async ({ page, app }) => {
  await app.open('/service/cloud_control')
  await page.getByLabel('Equipment remarks').fill('Shop')
  await save(page)
  await page.getByRole('switch').click()
  await expect(page.getByRole('switch')).toBeChecked()
  await page.getByLabel('Username').fill('demo')
  await page.getByLabel('Password', { exact: true }).fill('demo')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Not logged in')).toBeHidden()
  await page.reload()
  await expect(page.getByLabel('Equipment remarks')).toHaveValue('Shop')
  await expect(page.getByRole('switch')).toBeChecked()
  await expect(page.getByText('demo', { exact: true })).toBeVisible()
})

test('openvpn imports a profile saved on Windows, and masks its key', async ({ page, app }) => {
  await app.open('/service/openvpn')
  const buffer = Buffer.from(`\ufeff${PROFILE.replaceAll('\n', '\r\n')}`, 'utf16le')
  await page.getByLabel('Import profile').setInputFiles({ name: 'Office.OVPN', mimeType: 'text/plain', buffer })
  await expect(page.getByText('Not used: cipher, extra-certs')).toBeVisible()
  await save(page)
  await page.reload()
  await expect(page.getByLabel('CA certificate')).toHaveValue(CA)
  const key = page.getByLabel('Private key')
  await expect(key).toHaveValue(KEY)
  await expect(key).toHaveCSS('-webkit-text-security', 'disc')
  await page.getByRole('button', { name: 'Show' }).click()
  await expect(key).toHaveCSS('-webkit-text-security', 'none')
})

test('a disk is tested, formatted and unmounted', async ({ page, app }) => {
  async function run(name: string) {
    await page.getByRole('radio', { name: 'sda1' }).check()
    await page.getByRole('radio', { name }).check()
    await page.getByRole('button', { name }).click()
  }
  await app.open('/service/disk')
  await run('I/O test')
  await expect(page.getByText('Read 32 MB/s')).toBeVisible()
  await run('Format')
  await page.getByRole('dialog').getByRole('button', { name: 'Format' }).click()
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  await page.goto(`${app.url}#/service/mount`)
  await expect(page.getByRole('radio', { name: 'Unmount' })).toBeVisible()
  await run('Unmount')
  await page.getByRole('button', { name: 'Apply anyway' }).click()
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('row', { name: /sda1 Not mounted.*ext4/ })).toBeVisible()
})

test('dispatch keeps a port forward', async ({ page, app }) => {
  await app.open('/service/dispatch')
  await page.getByRole('button', { name: 'Add rule' }).click()
  const dialog = page.getByRole('dialog')
  const rule = { Name: 'camera', 'External port': '8554', 'Internal IP': '192.168.1.60', 'Internal port': '554' }
  for (const [label, text] of Object.entries(rule)) await dialog.getByLabel(label, { exact: true }).fill(text)
  await save(page, dialog)
  await page.reload()
  await expect(page.getByRole('row', { name: /camera/ })).toContainText('8554')
})
