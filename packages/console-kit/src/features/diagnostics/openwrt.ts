import { command, type Subjects } from '../../backends/openwrt/subject'
import { hasOwnCode, hasTab } from '../../host/image-contents'
import type { DiagnosticRequest } from './model'

/** Without its tab, the packs only ping and fetch. */
const HAS_ALL_TOOLS = hasTab('/utils/diagnostics') || hasOwnCode()

/** Each ends within the 30 seconds that rpcd allows. The model has refused a host that could pass for an option. */
function commandLineOf({ tool, host, ipVersion }: DiagnosticRequest): [string, ...string[]] {
  const family = `-${ipVersion}`
  if (HAS_ALL_TOOLS && tool === 'traceroute')
    return ['/bin/traceroute', family, '-n', '-q', '1', '-w', '1', '-m', '20', host]
  // With a type, busybox takes an address for a name, and does not find it.
  if (HAS_ALL_TOOLS && tool === 'nslookup')
    return ['/usr/bin/nslookup', ...(/:|^[\d.]+$/.test(host) ? [] : [`-type=${ipVersion === 6 ? 'aaaa' : 'a'}`]), host]
  if (tool === 'ping') return ['/bin/ping', family, '-c', '4', '-W', '2', host]
  const url = `http://${host.includes(':') ? `[${host}]` : host}/`
  return ['/usr/bin/wget', family, '-T', '10', '-O', '/dev/null', url]
}

export const bindings: Subjects = {
  runDiagnostic: command<DiagnosticRequest, string>(async (router, request) => {
    const { stdout = '', stderr = '' } = await router.run(...commandLineOf(request))
    return stdout + stderr
  }),
}
