import { HAS_FAILOVER } from '../../../host/brand-options'
import { type Roles, readRoles } from '../roles'
import { reading, type Subject, unsupported } from '../subject'
import { type Links, readLinks } from './interfaces'
import { readSteeredLinks, recentSteering } from './mwan3'

/** A reading of the interfaces' state. `fits` says on which routers it means anything. */
export const fromLinks = <Value>(
  derive: (links: Links, roles: Roles) => Value,
  fits: (roles: Roles) => unknown = () => true,
): Subject =>
  reading(
    async (router) => {
      const [links, roles] = await Promise.all([
        HAS_FAILOVER ? readSteeredLinks(router, recentSteering(router)) : readLinks(router),
        readRoles(router),
      ])
      return fits(roles) ? derive(links, roles) : unsupported('network.interface')
    },
    async (router) => fits(await readRoles(router)),
  )
