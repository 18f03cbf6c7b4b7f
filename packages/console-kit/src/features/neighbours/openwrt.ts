import { reading, type Subjects } from '../../backends/openwrt/subject'
import { readKnown } from '../../backends/openwrt/subjects/neighbours'

export const bindings: Subjects = {
  neighbours: reading(readKnown),
}
