import { act, fireEvent, render, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { fakeClock } from '../../../test/connect'
import { chooseFile, fileOf, pressAndConfirm } from '../../../test/files'
import { field, messageOf, press, wait } from '../../../test/render'
import type { CallOptions } from '../../device/link'
import { UpgradePanel } from './upgrade-panel'

const FILE = 'Firmware file'

beforeEach(fakeClock)

test.each([
  ['a.BIN', 512 * 2 ** 20, '.bin, .img'],
  ['a.img', 512 * 2 ** 20 + 1, 'The file is larger than 512 MiB.'],
  ['a.img', 1, '.bin, .img'],
  ['a.bin', 0, 'The file is empty.'],
  ['a.bin.zip', 1, 'Incorrect file type. Expected: .bin, .img'],
])('judges %s of %i bytes at once', (name, size, message) => {
  render(<UpgradePanel onLocalUpgrade={vi.fn()} />)
  chooseFile(FILE, fileOf(name, size))
  expect(messageOf(FILE)).toBe(message)
})

test('needs a file and a confirmation, which names the loss of the settings', async () => {
  const upgrade = vi.fn()
  const file = fileOf('a.bin')
  render(<UpgradePanel onLocalUpgrade={upgrade} />)
  await press('Upgrade')
  expect(messageOf(FILE)).toBe('Choose a file first.')
  chooseFile(FILE, file)
  await press('Upgrade')
  expect(screen.getByRole('dialog').textContent).not.toContain('erased')
  await press('Cancel')
  fireEvent.click(field('Keep configuration'))
  await press('Upgrade')
  expect(screen.getByRole('dialog').textContent).toMatch(/will be erased.*Keep the power on/)
  expect(upgrade).not.toHaveBeenCalled()
  await press('Upgrade')
  expect(upgrade.mock.calls.map(([input]) => input)).toEqual([{ file, keepSettings: false }])
})

test('shows the progress, locks its fields, and keeps the file after Cancel', async () => {
  let call: CallOptions = {}
  const upload = (_: unknown, options: CallOptions) => {
    call = options
    return new Promise((_resolve, reject) => options.signal?.addEventListener('abort', reject))
  }
  render(<UpgradePanel onLocalUpgrade={upload} onRemoteUpgrade={vi.fn()} />)
  const locks = () => [FILE, 'Keep configuration', 'Remote'].map((label) => field(label).disabled)
  chooseFile(FILE, fileOf('a.bin'))
  await pressAndConfirm('Upgrade')
  act(() => call.onProgress?.({ phase: 'upload', fraction: 0.42 }))
  expect(screen.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('42')
  expect(locks()).toEqual([true, true, true])
  await press('Cancel')
  expect(call.signal?.aborted).toBe(true)
  expect(locks()).toEqual([false, false, false])
  expect(screen.queryByRole('alert')).toBeNull()
  expect(screen.getByText(/^a\.bin/)).toBeTruthy()
})

test('offers only the parts that have handlers, even if the chosen one goes', () => {
  const { rerender } = render(<UpgradePanel onLocalUpgrade={vi.fn()} onRemoteUpgrade={vi.fn()} />)
  expect(screen.queryByLabelText('Online')).toBeNull()
  fireEvent.click(field('Remote'))
  rerender(<UpgradePanel onLocalUpgrade={vi.fn()} />)
  expect(screen.queryByRole('radio')).toBeNull()
  expect(field(FILE)).toBeTruthy()
})

test('withdraws an offer when a later check fails, or the version changes', async () => {
  const onCheck = vi.fn().mockResolvedValue({ available: true, latestVersion: '2.0' })
  const panel = (version: string) => (
    <UpgradePanel currentVersion={version} onCheck={onCheck} onOnlineUpgrade={vi.fn()} />
  )
  const { rerender } = render(panel('1.0'))
  async function isOfferedAfterCheck() {
    await wait(3000)
    await press('Check for update')
    return !!screen.queryByRole('button', { name: 'Upgrade' })
  }
  expect(await isOfferedAfterCheck()).toBe(true)
  onCheck.mockRejectedValueOnce(new Error('offline'))
  expect(await isOfferedAfterCheck()).toBe(false)
  expect(await isOfferedAfterCheck()).toBe(true)
  rerender(panel('2.0'))
  expect(screen.queryByRole('button', { name: 'Upgrade' })).toBeNull()
})
