import { type Bindings, procedure } from '../../backends/webapi/binding'
import { get } from '../../backends/webapi/operation'
import { DeviceError } from '../../device/device-error'
import type { DiagnosticRequest } from './model'

// A trace waits for every silent hop before it answers.
const extras = { timeoutMs: 120_000 }

const tools = {
  ping: get('test_ping', 'reported', extras),
  traceroute: get('test_traceroute', 'reported', extras),
  nslookup: get('test_nslookup', 'reported', extras),
  wget: get('test_wget', 'assumed', extras),
}

export const bindings: Bindings = {
  runDiagnostic: procedure<DiagnosticRequest, string>(Object.values(tools), async (send, { host, tool, ipVersion }) => {
    const { data } = await send(tools[tool], { host, ipversion: ipVersion })
    if (typeof data !== 'string') throw new DeviceError('malformed', { operation: tools[tool].name })
    return data
  }),
}
