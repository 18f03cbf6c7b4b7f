import { slot } from '../../router'
import { between, bit } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const ttl = slot('ttl', () => ({ ttl_enabled: '0', ttl_cnt: '64' }))

export const ttlOperations: Operations = {
  get_ttl: GET((router) => ({ ...router.stored(ttl) })),
  set_ttl: POST(saving(ttl, { ttl_enabled: bit, ttl_cnt: between(1, 255) })),
}
