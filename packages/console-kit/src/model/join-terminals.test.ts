import { expect, test } from 'vitest'
import { joinTerminals } from './join-terminals'

test('joins terminals by MAC, looking at each entry once', () => {
  let looks = 0
  const listOf = (fields: object) =>
    Array.from({ length: 5000 }, (_, index) => ({
      ...fields,
      get mac() {
        looks++
        return `mac-${index}`
      },
    }))
  const joined = joinTerminals(listOf({ name: 'tv', network: 'LAN' }), undefined, listOf({ network: '5G' }), [
    { address: '192.0.2.1' },
    { mac: '00:00:00:00:00:00' },
  ])
  expect(joined).toHaveLength(5000)
  expect(joined[7]).toEqual({ mac: 'mac-7', name: 'tv', network: '5G' })
  expect(looks).toBeLessThanOrEqual(20_000)
})
