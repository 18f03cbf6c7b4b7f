import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { catchDownloads, chooseFile } from '../../../test/files'
import { press, renderConnected } from '../../../test/render'
import { BackupSettings, RestartButton, UpgradeSettings } from '../../index'
import { BackUpFirst } from './index'

const host = { BeforeErasing: BackUpFirst }
const offers = () => screen.queryAllByRole('button', { name: 'Back up first' })

test.each([
  ['Restore', <BackupSettings key="restore" />, 'Backup file', 'old.tar.gz'],
  ['Upgrade', <UpgradeSettings key="upgrade" />, 'Firmware file', 'new.bin'],
])('the question before "%s" saves a backup, and stays open', async (action, page, label, name) => {
  await renderConnected(page, { host })
  const downloads = catchDownloads()
  chooseFile(label, new File(['0123456789abcdef'], name))
  await press(action)
  await press('Back up first')
  expect(screen.getByRole('dialog').textContent).toContain('See your downloads.')
  expect(downloads.map((file) => file.name)).toEqual(['backup-VR-500-5G-2026-03-01.tar.gz'])
})

test.each([
  ['reset', 'Reset', 1],
  ['reboot', 'Reboot', 0],
] as const)('the question before a %s', async (kind, action, count) => {
  await renderConnected(<RestartButton kind={kind} />, { host })
  await press(action)
  expect([screen.getAllByRole('dialog').length, offers().length]).toEqual([1, count])
})
