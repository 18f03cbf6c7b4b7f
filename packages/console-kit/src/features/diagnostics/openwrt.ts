import { command, type Subjects } from '../../backends/openwrt/subject'
import type { DiagnosticRequest } from './model'

/** Each ends within the 30 seconds that rpcd allows. The model has refused a host that could pass for an option. */
function commandLineOf({ tool, host, ipVersion }: DiagnosticRequest): [string, ...string[]] {
  const family = `-${ipVersion}`
  switch (tool) {
    case 'ping':
      return ['/bin/ping', family, '-c', '4', '-W', '2', host]
    case 'traceroute':
      return ['/bin/traceroute', family, '-n', '-q', '1', '-w', '1', '-m', '20', host]
    case 'nslookup':
      // With a type, busybox takes an address for a name, and does not find it.
      return [
        '/usr/bin/nslookup',
        ...(/:|^[\d.]+$/.test(host) ? [] : [`-type=${ipVersion === 6 ? 'aaaa' : 'a'}`]),
        host,
      ]
    case 'wget':
      return [
        '/usr/bin/wget',
        family,
        '-T',
        '10',
        '-O',
        '/dev/null',
        `http://${host.includes(':') ? `[${host}]` : host}/`,
      ]
  }
}

export const bindings: Subjects = {
  runDiagnostic: command<DiagnosticRequest, string>(async (router, request) => {
    const { stdout = '', stderr = '' } = await router.run(...commandLineOf(request))
    return stdout + stderr
  }),
}
