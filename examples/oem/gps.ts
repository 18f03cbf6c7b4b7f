import { defineMessages, defineResource, type Reading } from '@router/console-kit'
import { bindWebapi, get, numeric, reading } from '@router/console-kit/webapi'

interface Fix {
  latitude?: number
  longitude?: number
  satellites?: number
}

export const gps = bindWebapi(
  defineResource<Reading<Fix>>({ kind: 'reading', id: 'gps', pollMs: 10_000 }),
  reading<Fix>(get('get_gps', 'assumed'), {
    latitude: numeric('lat'),
    longitude: numeric('lon'),
    satellites: numeric('sats'),
  }),
)

export const messages = defineMessages('gps', {
  description: 'Where the vehicle is now.',
  latitude: 'Latitude',
  longitude: 'Longitude',
  satellites: 'Satellites',
  help: 'Help',
})
