import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { field, messageOf, press, renderConnected, wait } from '../../../test/render'
import { DiskSettings, MountSettings } from './disk-settings'
import { disks } from './model'

const pick = (...labels: string[]) => {
  for (const label of labels) fireEvent.click(field(label))
}
const firstRow = () =>
  screen
    .getAllByRole('cell')
    .slice(0, 7)
    .map((cell) => cell.textContent)
const reporting = (...data: object[]) => ({
  operations: { get_disk: { method: 'GET' as const, handle: () => ({ data }) } },
})
const onSda1 = [{ method: 'POST', query: {}, body: { disk_name: 'sda1' } }]

test('shows how full a disk is, and measures it while it is mounted', async () => {
  const { sent } = await renderConnected(<DiskSettings />)
  expect(firstRow()).toEqual(['sda1', '/mnt/sda1', '36%', '58 GB', '21 GB', '37 GB', 'exfat'])
  expect(screen.getByRole('meter').getAttribute('aria-valuenow')).toBe('36')
  pick('sda1')
  await press('I/O test')
  expect(screen.getByText('Read 32 MB/s, write 18.5 MB/s')).toBeTruthy()
  expect(sent('disk_io_test')).toEqual(onSda1)
  pick('mmcblk0p1')
  await press('I/O test')
  expect(messageOf('mmcblk0p1')).toBe('Not mounted')
})

test('formats only after a confirmation that names the disk', async () => {
  const { sent, simulator } = await renderConnected(<DiskSettings />)
  pick('sda1', 'Format')
  await press('Format')
  expect(screen.getByText('All files on sda1 will be erased.')).toBeTruthy()
  await press('Cancel')
  expect(sent('disk_format')).toEqual([])
  await press('Format')
  await press('Format')
  expect(firstRow().slice(3)).toEqual(['58 GB', '24 MB', '58 GB', 'ext4'])
  expect(field('sda1').checked).toBe(false)
  expect(sent('disk_format')).toEqual(onSda1)
  expect(simulator.requests.map(({ operation }) => operation)).not.toContain('set_disk')
})

test('a format whose reply is lost is proved by the disk, and not sent again', async () => {
  const { sent } = await renderConnected(<DiskSettings />, { faults: { drop: 'after', only: ['disk_format'] } })
  pick('sda1', 'Format')
  await press('Format')
  await press('Format')
  await wait(10_000)
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect(sent('disk_format')).toHaveLength(1)
})

test('unmounts a disk once one is selected, and mounts it again', async () => {
  const { sent } = await renderConnected(<MountSettings />)
  pick('Unmount')
  await press('Unmount')
  expect(messageOf('sda1')).toBe('Choose a disk first.')
  pick('sda1')
  await press('Unmount')
  expect(screen.getByRole('listitem').textContent).toBe('File sharing · /mnt/sda1')
  await press('Apply anyway')
  expect(firstRow()).toEqual(['sda1', 'Not mounted', '–', '58 GB', '–', '–', 'exfat'])
  pick('sda1', 'Mount')
  await press('Mount')
  expect(firstRow()[1]).toBe('/mnt/sda1')
  expect([sent('disk_unmount'), sent('disk_mount')]).toEqual([onSda1, onSda1])
})

test('offers no action without a disk', async () => {
  await renderConnected(<MountSettings />, reporting())
  expect(screen.getByText('No disk was found.')).toBeTruthy()
  expect(screen.queryByRole('button')).toBeNull()
})

test('reads any unit, and never takes a flag for the name of a disk', async () => {
  const { device } = await connect(
    reporting(
      { disk_size: '1.5 TiB', disk_used: '512MB', disk_available: 'n/a', disk_mounted: '/mnt/usb' },
      { disk_size: '8k', disk_used: '0', disk_mounted: '1' },
    ),
  )
  expect(await device.read(disks)).toEqual([
    { name: '/mnt/usb', totalBytes: 1.5 * 2 ** 40, usedBytes: 2 ** 29, mounted: true, mountPoint: '/mnt/usb' },
    { totalBytes: 8192, usedBytes: 0, mounted: true },
  ])
})
