import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { catchDownloads, chooseFile, fileOf, pressAndConfirm } from '../../../test/files'
import { field, messageOf, press, renderConnected, wait } from '../../../test/render'
import { ntpConfig } from '../time/model'
import { BackupSettings } from './backup-settings'

const FILE = 'Backup file'

test.each([true, false])('backs up and restores, with keep-configuration %s', async (keep) => {
  const downloads = catchDownloads()
  const { device, sent } = await renderConnected(<BackupSettings />)
  await device.update(ntpConfig, { timeZone: 'JST-9' })
  await press('Download')
  const [{ name, content }] = downloads
  expect(name).toBe('backup-VR-500-5G-2026-03-01.tar.gz')
  await device.update(ntpConfig, { timeZone: 'CST-8' })

  chooseFile(FILE, new File([content], name))
  if (!keep) fireEvent.click(field('Keep configuration'))
  await press('Restore')
  expect(screen.getByRole('dialog').textContent).toMatch(
    /replaces the current settings, including the login password.*Keep the power on/,
  )
  expect(sent('sysupgrade_backup_upload')).toEqual([])
  await press('Restore')
  expect(device.operation.get()).toMatchObject({ kind: 'restore', durationMs: 90_000 })
  await wait(25_000)
  await device.signIn({ username: 'admin', password: 'admin' })
  expect((await device.read(ntpConfig)).timeZone).toBe('JST-9')

  expect(sent('sysupgrade_backup')).toEqual([{ method: 'GET', query: {} }])
  expect(sent('sysupgrade_backup_upload')).toEqual([
    { method: 'POST', query: {}, body: { file: expect.objectContaining({ name }) } },
  ])
  expect(sent('sysupgrade_backup_execute')).toEqual([{ method: 'POST', query: {}, body: { keep: keep ? '1' : '0' } }])
})

test.each([
  ['a.TAR.GZ', 32 * 2 ** 20, '.tar.gz, .tgz, .gz'],
  ['a.tgz', 32 * 2 ** 20 + 1, 'The file is larger than 32 MiB.'],
  ['a.gz', 0, 'The file is empty.'],
  ['a.zip', 1, 'Incorrect file type. Expected: .tar.gz, .tgz, .gz'],
])('judges %s of %i bytes at once', async (name, size, message) => {
  await renderConnected(<BackupSettings />)
  chooseFile(FILE, fileOf(name, size))
  expect(messageOf(FILE)).toBe(message)
})

test("asks for a file, and uses the brand's types both ways", async () => {
  const downloads = catchDownloads()
  await renderConnected(<BackupSettings />, { host: { fileTypes: { backup: ['.cfg'] } } })
  await press('Restore')
  expect(messageOf(FILE)).toBe('Choose a file first.')
  chooseFile(FILE, fileOf('a.tgz'))
  expect(messageOf(FILE)).toBe('Incorrect file type. Expected: .cfg')
  await press('Download')
  expect(downloads[0].name).toMatch(/\.cfg$/)
})

test('a file that the router refuses is never applied', async () => {
  const { sent, device } = await renderConnected(<BackupSettings />)
  chooseFile(FILE, fileOf('holiday.tgz'))
  await pressAndConfirm('Restore')
  expect(messageOf(FILE)).toBe('The router refused this file.')
  expect(sent('sysupgrade_backup_execute')).toEqual([])
  expect(device.operation.get()).toBeUndefined()
})

test.each([
  ['an error page', { faults: { html: true, only: ['sysupgrade_backup'] } }],
  ['a success without an archive', { operations: { sysupgrade_backup: { method: 'GET', handle: () => ({}) } } }],
] as const)('does not save %s as a backup', async (_, options) => {
  const downloads = catchDownloads()
  await renderConnected(<BackupSettings />, options)
  await press('Download')
  expect(screen.getByRole('alert').textContent).toContain('File download failed')
  expect(downloads).toEqual([])
})

test('resets after asking', async () => {
  const { sent } = await renderConnected(<BackupSettings />)
  await pressAndConfirm('Reset')
  expect(sent('reset')).toEqual([{ method: 'GET', query: {} }])
})

test('offers nothing in a read-only view', async () => {
  await renderConnected(<BackupSettings />, { host: { readOnly: true } })
  expect(screen.getAllByRole<HTMLButtonElement>('button').map(({ disabled }) => disabled)).toEqual([true, true, true])
})

test.each([
  ['<+13>-13', Date.UTC(2026, 2, 1, 12), '2026-03-02'],
  ['PST8', Date.UTC(2025, 0, 1, 3), '2024-12-31'],
])("names the download after the router's own clock in %s", async (timeZone, now, date) => {
  const downloads = catchDownloads()
  const { device } = await renderConnected(<BackupSettings />, { clock: { now: () => now } })
  await act(() => device.update(ntpConfig, { timeZone }))
  await wait()
  await press('Download')
  expect(downloads[0].name).toBe(`backup-VR-500-5G-${date}.tar.gz`)
})
