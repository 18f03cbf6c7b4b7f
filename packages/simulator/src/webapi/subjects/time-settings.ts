import { slot } from '../../router'

export const timeSettings = slot('time', () => ({
  enable_ntp_client: '1',
  enable_ntp_server: '0',
  server_primary: '0.pool.ntp.org',
  server_secondary: '1.pool.ntp.org',
  timezone: 'CET-1CEST,M3.5.0,M10.5.0/3',
}))
