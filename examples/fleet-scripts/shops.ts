import { createFleet, type Fleet } from '@router/console-kit/fleet/device'
import { openwrt } from '@router/console-kit/openwrt'
import { webapi } from '@router/console-kit/webapi'

const sites = [
  { name: 'Leeds', url: 'https://routers.example/leeds/cgi-bin', backend: webapi, username: 'admin' },
  { name: 'York', url: 'https://routers.example/york/', backend: openwrt, username: 'root' },
]

export const openShops = (password: string): Fleet =>
  createFleet({ sites, credentials: ({ username }) => ({ username, password }), concurrency: 6 })
