import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectUntidy } from '../../../test/openwrt-cases'
import { systemLog } from './model'

test("the log is newest first, in the router's time zone", async () => {
  const { device } = await connectUntidy()
  expect((await settle(device.read(systemLog))).slice(0, 5).map(({ date, type }) => [date, type])).toEqual([
    ['2026-03-01 12:53:00', 'system'],
    ['2026-03-01 12:43:00', 'network'],
    ['2026-03-01 12:33:00', 'network'],
    ['2026-03-01 12:23:00', 'network'],
    ['2026-03-01 12:13:00', 'other'],
  ])
})
