import { checks as acl } from '../features/acl/checks'
import { checks as domainFilter } from '../features/domain-filter/checks'
import { checks as wifi } from '../features/wifi/checks'
import type { Check } from '../model/check'

/** The build puts these in place of the stock checks, as a firmware has only those of its own features. */
export const checks: Check[] = [...acl, ...domainFilter, ...wifi]
