// Generated from the manifests by `npm run generate`.
import { Dashboard } from '@router/console-kit'
import { WanSettings } from '../packages/console-kit/src/features/wan/wan-settings'
import { CellularSettings } from '../packages/console-kit/src/features/cellular/cellular-settings'
import { ModemPage } from '../packages/console-kit/src/features/modem/modem-page'
import { SmsPage } from '../packages/console-kit/src/features/sms/sms-page'
import { DataUsage } from '../packages/console-kit/src/features/usage/data-usage'
import { FailoverSettings } from '../packages/console-kit/src/features/failover/failover-settings'
import { LanSettings } from '../packages/console-kit/src/features/lan/lan-settings'
import { Ipv6Settings } from '../packages/console-kit/src/features/ipv6/ipv6-settings'
import { DhcpSettings } from '../packages/console-kit/src/features/dhcp/dhcp-settings'
import { StaticRouteSettings } from '../packages/console-kit/src/features/static-routes/static-route-settings'
import { DeviceList } from '../packages/console-kit/src/features/devices/device-list'
import { TerminalList } from '../packages/console-kit/src/features/terminals/terminal-list'
import { QosSettings } from '../packages/console-kit/src/features/qos/qos-settings'
import { SqmSettings } from '../packages/console-kit/src/features/sqm/sqm-settings'
import { NatAccelerationSettings } from '../packages/console-kit/src/features/qos/nat-acceleration-settings'
import { ImeiSettings } from '../packages/console-kit/src/features/cellular/imei-settings'
import { TtlSettings } from '../packages/console-kit/src/features/ttl/ttl-settings'
import { WifiSettings } from '../packages/console-kit/src/features/wifi/wifi-settings'
import { WifiNetworkSettings } from '../packages/console-kit/src/features/networks/wifi-network-settings'
import { GuestWifiSettings } from '../packages/console-kit/src/features/guest-wifi/guest-wifi-settings'
import { WifiPowerSettings } from '../packages/console-kit/src/features/wifi-power/wifi-power-settings'
import { WifiRepeaterSettings } from '../packages/console-kit/src/features/repeater/wifi-repeater-settings'
import { MeshSettings } from '../packages/console-kit/src/features/mesh/mesh-settings'
import { FirewallSettings } from '../packages/console-kit/src/features/firewall/firewall-settings'
import { DmzSettings } from '../packages/console-kit/src/features/dmz/dmz-settings'
import { DdnsSettings } from '../packages/console-kit/src/features/ddns/ddns-settings'
import { PortForwardSettings } from '../packages/console-kit/src/features/port-forwards/port-forward-settings'
import { UpnpSettings } from '../packages/console-kit/src/features/upnp/upnp-settings'
import { MacBlacklistSettings } from '../packages/console-kit/src/features/mac-blacklist/mac-blacklist-settings'
import { WatchdogSettings } from '../packages/console-kit/src/features/watchdog/watchdog-settings'
import { ParentalSettings } from '../packages/console-kit/src/features/parental/parental-settings'
import { AclSettings } from '../packages/console-kit/src/features/acl/acl-settings'
import { DomainFilterSettings } from '../packages/console-kit/src/features/domain-filter/domain-filter-settings'
import { CloudLoginSettings } from '../packages/console-kit/src/features/cloud/cloud-login-settings'
import { CloudManagementSettings } from '../packages/console-kit/src/features/cloud/cloud-management-settings'
import { WireguardSettings } from '../packages/console-kit/src/features/wireguard/wireguard-settings'
import { VpnClientSettings } from '../packages/console-kit/src/features/tunnel/tunnel-settings'
import { CaptivePortalSettings } from '../packages/console-kit/src/features/captive-portal/captive-portal-settings'
import { DiskSettings } from '../packages/console-kit/src/features/disks/disk-settings'
import { FileSharingSettings } from '../packages/console-kit/src/features/file-sharing/file-sharing-settings'
import { MountSettings } from '../packages/console-kit/src/features/disks/disk-settings'
import { PptpSettings } from '../packages/console-kit/src/features/tunnel/tunnel-settings'
import { L2tpSettings } from '../packages/console-kit/src/features/tunnel/tunnel-settings'
import { OpenVpnSettings } from '../packages/console-kit/src/features/openvpn/openvpn-settings'
import { VoiceCommandSettings } from '../packages/console-kit/src/features/voice-command/voice-command-settings'
import { QuickSetup } from '../packages/console-kit/src/features/setup/quick-setup'
import { UpgradeSettings } from '../packages/console-kit/src/features/upgrade/upgrade-settings'
import { BackupSettings } from '../packages/console-kit/src/features/backup/backup-settings'
import { TimeSettings } from '../packages/console-kit/src/features/time/time-settings'
import { SystemLogViewer } from '../packages/console-kit/src/features/system-log/system-log-viewer'
import { TimedRestartSettings } from '../packages/console-kit/src/features/timed-restart/timed-restart-settings'
import { FlowStatistics } from '../packages/console-kit/src/features/flow/flow-statistics'
import { HelpPage } from '../packages/console-kit/src/features/help/help-page'
import { NetworkDiagnostics } from '../packages/console-kit/src/features/diagnostics/network-diagnostics'
import { SiteSurvey } from '../packages/console-kit/src/features/survey/site-survey'
import { screenStory } from './support'

export default { title: 'Screens', tags: ['!autodocs'] }

export const Home = screenStory(Dashboard, 'webapi', {})
export const NetworkWan = screenStory(WanSettings, 'webapi', {})
export const NetworkNetType = screenStory(CellularSettings, 'webapi', {})
export const NetworkSims = screenStory(CellularSettings, 'webapi', {"variant":"sims"})
export const NetworkModem = screenStory(ModemPage, 'webapi', {})
export const NetworkSms = screenStory(SmsPage, 'openwrt', {})
export const NetworkUsage = screenStory(DataUsage, 'webapi', {})
export const NetworkUplinks = screenStory(FailoverSettings, 'openwrt', {})
export const NetworkLan = screenStory(LanSettings, 'webapi', {})
export const NetworkIpv6 = screenStory(Ipv6Settings, 'webapi', {})
export const NetworkDhcp = screenStory(DhcpSettings, 'webapi', {})
export const NetworkRouter = screenStory(StaticRouteSettings, 'webapi', {})
export const NetworkDevices = screenStory(DeviceList, 'webapi', {})
export const NetworkTerminal = screenStory(TerminalList, 'webapi', {})
export const NetworkQos = screenStory(QosSettings, 'webapi', {})
export const NetworkSqm = screenStory(SqmSettings, 'openwrt', {})
export const NetworkNat = screenStory(NatAccelerationSettings, 'webapi', {})
export const NetworkImei = screenStory(ImeiSettings, 'webapi', {})
export const NetworkTtl = screenStory(TtlSettings, 'webapi', {})
export const Wifi24g = screenStory(WifiSettings, 'webapi', {"band":"2.4g"})
export const Wifi5g = screenStory(WifiSettings, 'webapi', {"band":"5g"})
export const WifiNetworks = screenStory(WifiNetworkSettings, 'openwrt', {})
export const WifiVisitor = screenStory(GuestWifiSettings, 'webapi', {})
export const WifiSignal = screenStory(WifiPowerSettings, 'webapi', {})
export const WifiScan = screenStory(WifiRepeaterSettings, 'webapi', {})
export const WifiWifison = screenStory(MeshSettings, 'webapi', {})
export const AdvancedSecurity = screenStory(FirewallSettings, 'webapi', {})
export const AdvancedDmzHost = screenStory(DmzSettings, 'webapi', {})
export const AdvancedDdns = screenStory(DdnsSettings, 'webapi', {})
export const AdvancedDispatch = screenStory(PortForwardSettings, 'webapi', {})
export const AdvancedUpnp = screenStory(UpnpSettings, 'openwrt', {})
export const AdvancedBlackList = screenStory(MacBlacklistSettings, 'webapi', {})
export const AdvancedNetwatchdog = screenStory(WatchdogSettings, 'webapi', {})
export const AdvancedParent = screenStory(ParentalSettings, 'webapi', {})
export const AdvancedAcl = screenStory(AclSettings, 'webapi', {})
export const AdvancedUrlFilter = screenStory(DomainFilterSettings, 'webapi', {})
export const ServiceCloudLogin = screenStory(CloudLoginSettings, 'webapi', {})
export const ServiceCloudControl = screenStory(CloudManagementSettings, 'webapi', {})
export const ServiceWireguard = screenStory(WireguardSettings, 'openwrt', {})
export const ServiceVpn = screenStory(VpnClientSettings, 'webapi', {})
export const ServiceCertification = screenStory(CaptivePortalSettings, 'webapi', {})
export const ServiceDisk = screenStory(DiskSettings, 'webapi', {})
export const ServiceFile = screenStory(FileSharingSettings, 'webapi', {})
export const ServiceMount = screenStory(MountSettings, 'webapi', {})
export const ServicePptp = screenStory(PptpSettings, 'webapi', {})
export const ServiceL2tp = screenStory(L2tpSettings, 'webapi', {})
export const ServiceOpenvpn = screenStory(OpenVpnSettings, 'webapi', {})
export const ServiceDispatch = screenStory(PortForwardSettings, 'webapi', {})
export const ServiceSpeech = screenStory(VoiceCommandSettings, 'webapi', {})
export const SystemSetup = screenStory(QuickSetup, 'webapi', {})
export const SystemUpdate = screenStory(UpgradeSettings, 'webapi', {})
export const SystemBackup = screenStory(BackupSettings, 'webapi', {})
export const SystemSettings = screenStory(TimeSettings, 'webapi', {})
export const SystemLog = screenStory(SystemLogViewer, 'webapi', {})
export const SystemReboot = screenStory(TimedRestartSettings, 'webapi', {})
export const SystemFlow = screenStory(FlowStatistics, 'webapi', {})
export const UtilsHelp = screenStory(HelpPage, 'webapi', {})
export const UtilsDiagnostics = screenStory(NetworkDiagnostics, 'webapi', {})
export const UtilsInvestigate = screenStory(SiteSurvey, 'webapi', {})
