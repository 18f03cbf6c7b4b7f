import type { Bindings } from '../../backends/webapi/binding'
import { blacklist } from '../../backends/webapi/subjects/blacklist'

export const bindings: Bindings = { macBlacklist: blacklist }
