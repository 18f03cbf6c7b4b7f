import { expect, test } from 'vitest'
import { quietestChannel } from './wifi-channels'

const heard = (...pairs: [channel: number, signal?: number][]) =>
  pairs.map(([channel, signal]) => ({ channel, signal }))

test('takes the first preferred channel when nothing is heard', () => {
  expect([quietestChannel('2.4g', []), quietestChannel('5g', [{ ssid: 'No channel' }])]).toEqual([1, 36])
})

test('counts a network on a neighbouring channel', () => {
  expect(quietestChannel('2.4g', heard([3, -50]))).toBe(11)
  expect(quietestChannel('5g', heard([36, -50]))).toBe(40)
})

test('prefers two faint networks to a loud one, in dBm or in percent', () => {
  expect(quietestChannel('2.4g', heard([1, -40], [6, -90], [6, -90], [11]))).toBe(6)
  expect(quietestChannel('2.4g', heard([1, 90], [6, 60], [11, 20]))).toBe(11)
})

test('names only a channel that the router allows', () => {
  expect(quietestChannel('5g', heard([36, -80], [40, -40]), [0, 36, 40])).toBe(36)
  expect(quietestChannel('5g', [], [0, 100])).toBeUndefined()
})
