import { type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { readNamed } from '../../backends/openwrt/subjects/device-names'
import { readKnown } from '../../backends/openwrt/subjects/neighbours'
import { HAS_DEVICES } from '../../host/brand-options'
import { joinTerminals } from '../../model/join-terminals'

/** A rule shows its terminal's name while that is away too. */
const readKnownOrNamed = async (router: Router) =>
  joinTerminals(...(await Promise.all([readKnown(router), readNamed(router)])))

export const bindings: Subjects = {
  neighbours: reading(HAS_DEVICES ? readKnownOrNamed : readKnown),
}
