import { expect, test, vi } from 'vitest'
import { fakeClock } from '../../test/connect'
import { catchDownloads } from '../../test/files'
import { download } from './download'

test.each([
  ['backup VR-500 5G 2.4.1', 'backup-VR-500-5G-2.4.1.csv'],
  ['../..\\a:b*?"<>|\n\u202ec.exe', 'a-b-c-exe.csv'],
  ['备份 Büro', '备份-Büro.csv'],
  ['...', 'download.csv'],
  ['a'.repeat(300), `${'a'.repeat(80)}.csv`],
])('makes a safe file name of %j', (name, expected) => {
  fakeClock()
  const downloads = catchDownloads()
  download(new Blob(['x']), name, '.csv')
  expect(downloads).toMatchObject([{ name: expected, attached: false }])
})

test('frees the file once the browser has had time to read it', () => {
  fakeClock()
  catchDownloads()
  const revoke = vi.spyOn(URL, 'revokeObjectURL')
  download(new Blob(['x']), 'log', '.csv')
  expect(revoke).not.toHaveBeenCalled()
  vi.runAllTimers()
  expect(revoke).toHaveBeenCalledWith('blob:download')
})
