import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { chooseFile, fileOf, pressAndConfirm } from '../../../test/files'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { UpgradeSettings } from './upgrade-settings'

const FILE = 'Firmware file'
const posted = (body: object) => [{ method: 'POST', query: {}, body }]

test('keeps the file when its upload fails, and installs it on the next try', async () => {
  const { sent, simulator, device } = await renderConnected(<UpgradeSettings />)
  simulator.faults = { drop: 'before', only: ['sysupgrade_upload_file'] }
  chooseFile(FILE, fileOf('vr-3.0.0.bin'))
  await pressAndConfirm('Upgrade')
  expect(screen.getByRole('alert').textContent).toContain('File upload failed')
  expect(device.operation.get()).toBeUndefined()

  simulator.faults = {}
  simulator.requests.length = 0
  await pressAndConfirm('Upgrade')
  expect(sent('sysupgrade_upload_file')).toEqual(posted({ file: expect.objectContaining({ name: 'vr-3.0.0.bin' }) }))
  expect(sent('sysupgrade_execute')).toEqual(posted({ keep: '1' }))
  expect(device.operation.get()).toMatchObject({ kind: 'upgrade', previousVersion: '2.4.1', durationMs: 180_000 })
  await wait(30_000)
  expect(screen.getByText('3.0.0')).toBeTruthy()
})

test('installs nothing after Cancel', async () => {
  const { sent } = await renderConnected(<UpgradeSettings />, {
    faults: { slowMs: 5000, only: ['sysupgrade_upload_file'] },
  })
  chooseFile(FILE, fileOf('a.bin'))
  await pressAndConfirm('Upgrade')
  await press('Cancel')
  await wait(6000)
  expect(sent('sysupgrade_upload_file')).toHaveLength(1)
  expect(sent('sysupgrade_execute')).toEqual([])
})

test('says that the router refused an image', async () => {
  const { sent } = await renderConnected(<UpgradeSettings />)
  chooseFile(FILE, fileOf('corrupt.bin'))
  await pressAndConfirm('Upgrade')
  expect(messageOf(FILE)).toBe('The router refused this file.')
  expect(screen.getByRole('alert').textContent).toBe('Upgrade failedsysupgrade_upload_file · -9')
  expect(sent('sysupgrade_execute')).toEqual([])
})

test('upgrades from a URL, after naming what is wrong with others', async () => {
  const { sent, simulator, device } = await renderConnected(<UpgradeSettings />)
  fireEvent.click(field('Remote'))
  await press('Upgrade')
  expect(messageOf('URL')).toBe('This field cannot be empty.')
  fill('URL', 'ftp://example.com/a.bin')
  expect(messageOf('URL')).toBe('Enter an address with http:// or https://.')
  for (const [path, message] of [
    ['missing', 'File download failed'],
    ['corrupt.bin', 'The router refused this file.'],
  ]) {
    fill('URL', `https://example.com/${path}`)
    await pressAndConfirm('Upgrade')
    expect(messageOf('URL')).toBe(message)
  }

  simulator.requests.length = 0
  fill('URL', ' https://example.com/a.bin?x=1&y=2 ')
  fill('Firmware name', 'a.bin')
  fireEvent.click(field('Keep configuration'))
  await pressAndConfirm('Upgrade')
  expect(sent('url_upgrade')).toEqual(posted({ url: 'https://example.com/a.bin?x=1&y=2', name: 'a.bin', keep: '0' }))
  expect(device.operation.get()).toMatchObject({ kind: 'upgrade', dropsSettings: true })
})

test('the download link stays out of the stored draft', async () => {
  const drafts = new Map()
  await renderConnected(<UpgradeSettings />, { host: { drafts } })
  fireEvent.click(field('Remote'))
  fill('URL', 'https://example.com/a.bin?signature=s3cret')
  fill('Firmware name', 'a.bin')
  expect(drafts.get('remoteUpgrade')).toEqual({ changes: { name: 'a.bin' }, retype: ['url'] })
})

test('upgrades online, and is then on the latest version', async () => {
  const { sent, device } = await renderConnected(<UpgradeSettings />)
  fireEvent.click(field('Online'))
  await press('Check for update')
  expect(sent('online_upgrade_check')).toEqual([{ method: 'GET', query: {} }])
  expect(screen.getByText('2.5.0')).toBeTruthy()
  await pressAndConfirm('Upgrade')
  expect(sent('online_upgrade_apply')).toEqual(posted({ keep: '1' }))

  await wait(30_000)
  await device.signIn({ username: 'admin', password: 'admin' })
  await press('Check for update')
  expect(screen.getByText('The current version is already the latest version.')).toBeTruthy()
  expect(screen.queryByRole('button', { name: 'Upgrade' })).toBeNull()
})

test('does not take an answer that it cannot read for "already the latest"', async () => {
  await renderConnected(<UpgradeSettings />, {
    operations: { online_upgrade_check: { method: 'GET', handle: () => ({}) } },
  })
  fireEvent.click(field('Online'))
  await press('Check for update')
  expect(screen.getByText('This router does not support this.')).toBeTruthy()
})

test("follows the host's file types, features and read-only mode", async () => {
  const host = { fileTypes: { firmware: ['.trx'] }, features: { onlineUpgrade: false }, readOnly: true }
  await renderConnected(<UpgradeSettings />, { host })
  expect(messageOf(FILE)).toBe('.trx')
  expect(screen.queryByLabelText('Online')).toBeNull()
  expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Upgrade' }).disabled).toBe(true)
})
