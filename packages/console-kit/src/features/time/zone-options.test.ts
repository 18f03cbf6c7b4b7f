import { expect, test } from 'vitest'
import { zoneOffsetSeconds } from '../../model/time-zone'
import { zoneOptions } from './zone-options'
import { ZONE_PLACES } from './zone-places'

const JANUARY_AND_JULY = [Date.UTC(2026, 0, 15), Date.UTC(2026, 6, 15)]

const entries = Object.entries(ZONE_PLACES).flatMap(([region, places]) =>
  Object.entries(places).map(([place, zone]) => [`${region}/${place}`, zone]),
)

const ownOffsets = (zone: string) => JANUARY_AND_JULY.map((time) => zoneOffsetSeconds(zone, time / 1000))

function intlOffsets(timeZone: string): number[] {
  const { format } = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' })
  return JANUARY_AND_JULY.map((time) => (Date.parse(`${format(time).replace(' ', 'T')}Z`) - time) / 1000)
}

test.each(entries)('%s is %s in January and July', (place, zone) => {
  expect(ownOffsets(zone)).toEqual(intlOffsets(place))
})

test('lists no zone twice, and has one for every place outside Antarctica', () => {
  expect(new Set(entries.map(([, zone]) => zone)).size).toBe(entries.length)
  const known = new Set(entries.map(([, zone]) => `${ownOffsets(zone)}`))
  const places = Intl.supportedValuesOf('timeZone').filter((place) => !place.startsWith('Antarctica/'))
  expect(places.filter((place) => !known.has(`${intlOffsets(place)}`))).toEqual([])
})

test('labels zones by standard offset, place and local name, from west to east', () => {
  const options = zoneOptions('en')
  expect([options[0][0], options.at(-1)?.[0]]).toEqual(['SST11', '<+14>-14'])
  expect(Object.fromEntries(options)).toMatchObject({
    UTC0: '(UTC+00:00) UTC',
    'NST3:30NDT,M3.2.0,M11.1.0': '(UTC-03:30) St Johns · Newfoundland Time',
    'AEST-10AEDT,M10.1.0,M4.1.0/3': expect.stringMatching(/^\(UTC\+10:00\) Sydney · /),
  })
  expect(Object.fromEntries(zoneOptions('zh'))['CST-8']).toBe('(UTC+08:00) Shanghai · 中国标准时间')
})

test.each(['Madrid', 'Paris', 'Rome'])('offers %s, with its own offsets', (city) => {
  const zones = zoneOptions('fr').filter(([, label]) => label.includes(city))
  expect(zones.map(([zone]) => ownOffsets(zone))).toEqual([intlOffsets(`Europe/${city}`)])
})
