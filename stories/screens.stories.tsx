import * as kit from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentType } from 'react'
import { SCREENS } from '../packages/console/src/screens/all'
import { OnSimulator } from './support'

export default { title: 'Screens', tags: ['!autodocs'] } satisfies Meta

const connected = (Screen: ComponentType, props?: object, route?: string): StoryObj => ({
  parameters: { route },
  render: () => (
    <OnSimulator>
      <Screen {...props} />
    </OnSimulator>
  ),
})

function screen(route: string): StoryObj {
  const found = SCREENS.find((candidate) => candidate.route === route)
  if (!found) throw new Error(`The console has no screen at ${route}.`)
  return connected({ ...kit }[found.component] as ComponentType, found.props, route)
}

export const Home = connected(kit.Dashboard)
export const NetworkWan = screen('/network/wan')
export const NetworkNetType = screen('/network/net_type')
export const NetworkSims = screen('/network/sims')
export const NetworkLan = screen('/network/lan')
export const NetworkIpv6 = screen('/network/ipv6')
export const NetworkDhcp = screen('/network/dhcp')
export const NetworkRouter = screen('/network/router')
export const NetworkTerminal = screen('/network/terminal')
export const NetworkQos = screen('/network/qos')
export const NetworkNat = screen('/network/nat')
export const NetworkImei = screen('/network/imei')
export const NetworkTtl = screen('/network/ttl')
export const Wifi24g = screen('/wifi/2.4g')
export const Wifi5g = screen('/wifi/5g')
export const WifiVisitor = screen('/wifi/visitor')
export const WifiSignal = screen('/wifi/signal')
export const WifiScan = screen('/wifi/scan')
export const WifiWifison = screen('/wifi/wifison')
export const AdvancedSecurity = screen('/advanced/security')
export const AdvancedDmzHost = screen('/advanced/dmz_host')
export const AdvancedDdns = screen('/advanced/ddns')
export const AdvancedDispatch = screen('/advanced/dispatch')
export const AdvancedBlackList = screen('/advanced/black_list')
export const AdvancedNetwatchdog = screen('/advanced/netwatchdog')
export const AdvancedParent = screen('/advanced/parent')
export const AdvancedAcl = screen('/advanced/acl')
export const AdvancedUrlFilter = screen('/advanced/url_filter')
export const ServiceCloudLogin = screen('/service/cloud_login')
export const ServiceCloudControl = screen('/service/cloud_control')
export const ServiceVpn = screen('/service/vpn')
export const ServiceCertification = screen('/service/certification')
export const ServiceDisk = screen('/service/disk')
export const ServiceFile = screen('/service/file')
export const ServiceMount = screen('/service/mount')
export const ServicePptp = screen('/service/pptp')
export const ServiceL2tp = screen('/service/l2tp')
export const ServiceOpenvpn = screen('/service/openvpn')
export const ServiceDispatch = screen('/service/dispatch')
export const ServiceSpeech = screen('/service/speech')
export const SystemUpdate = screen('/system/update')
export const SystemBackup = screen('/system/backup')
export const SystemSettings = screen('/system/settings')
export const SystemLog = screen('/system/log')
export const SystemReboot = screen('/system/reboot')
export const SystemFlow = screen('/system/flow')
export const UtilsDiagnostics = screen('/utils/diagnostics')
export const UtilsInvestigate = screen('/utils/investigate')
