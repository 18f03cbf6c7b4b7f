import { GET, type Operations } from '@router/simulator'

export default {
  get_gps: GET((router) => ({
    lat: `${48.137 + Math.sin(router.uptimeSeconds / 600) / 100}`,
    lon: '11.575',
    sats: '9',
  })),
} satisfies Operations
