import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { connectUntidy } from '../../../test/openwrt-cases'
import { timedRestart } from './model'

describe('the timed restart', () => {
  const CRONTAB = '/etc/crontabs/root'

  test('adds one line, and comments it out to switch it off', async () => {
    const { device, simulator } = await connectOpenwrt()
    await settle(device.update(timedRestart, { enabled: true, time: '03:05', weekdays: [0, 3] }))
    expect(simulator.files[CRONTAB]).toBe('5 3 * * 0,3 sleep 70 && touch /etc/banner && reboot\n')
    expect(await settle(device.update(timedRestart, { enabled: false }))).toEqual({
      enabled: false,
      time: '03:05',
      weekdays: [0, 3],
    })
    expect(simulator.files[CRONTAB]).toBe('#5 3 * * 0,3 sleep 70 && touch /etc/banner && reboot\n')
  })

  test('takes over a line that it finds, with its command, and keeps the others', async () => {
    const { device, simulator } = await connectUntidy()
    expect(await settle(device.read(timedRestart))).toEqual({
      enabled: true,
      time: '04:30',
      weekdays: [1, 2, 3, 6],
    })
    await settle(device.update(timedRestart, { time: '05:00' }))
    expect(simulator.files[CRONTAB]).toBe(
      '# nightly\n0 2 * * * /root/backup.sh\n0 5 * * 1,2,3,6 /sbin/reboot\n*/5 * * * * /root/check.sh\n',
    )
  })

  test('keeps a redirection, and passes over @reboot', async () => {
    const { device, simulator } = await connectOpenwrt()
    simulator.files[CRONTAB] = '@reboot /root/start.sh\n0 3 * * * /sbin/reboot >/dev/null 2>&1\n'
    await settle(device.update(timedRestart, { time: '05:00' }))
    expect(simulator.files[CRONTAB]).toBe('@reboot /root/start.sh\n0 5 * * * /sbin/reboot >/dev/null 2>&1\n')
  })

  test.each(['0 4 1 * * reboot\n', '0 3 * * * ssh ap2 reboot\n', '0 4 * * 1 reboot\n0 5 * * 2 reboot\n'])(
    'is not offered over %j',
    async (text) => {
      const { device, simulator } = await connectOpenwrt()
      simulator.files[CRONTAB] = text
      expect(await settle(device.lacks(['timedRestart']))).toEqual(['timedRestart'])
      await expect(settle(device.read(timedRestart))).rejects.toMatchObject({ kind: 'unsupported' })
    },
  )
})
