import type { Strings } from '@router/console-kit'

export const en: Strings = {
  account: {
    shortPassword: 'Use at least 5 characters.',
    passwordsDiffer: 'The new passwords differ.',
    wrongPassword: 'Wrong username or password.',
    networkError: 'The router does not answer. Check your connection.',
    expired: 'You were away for a while. Please log in again.',
  },
  acl: {
    direction: 'Direction',
    lockOutWarning: 'This can block access to this console. You may then have to erase all settings to get back in.',
    title: 'Access rules',
  },
  blacklist: {
    description: 'Devices that get no internet.',
  },
  captivePortal: {
    server: 'Login server',
    title: 'WiFi login page',
  },
  cellular: {
    cellularFirst: 'Prefer mobile over cable',
  },
  cloud: {
    wrongPassword: 'Wrong username or password.',
  },
  dashboard: {
    cellular: 'Mobile internet',
    noSignal: 'There is no mobile signal.',
    terminals: 'Devices',
    wifi: '{band:string} GHz WiFi',
  },
  dhcp: {
    description: 'Gives devices their IP addresses.',
    staticDescription: 'These devices always get the same address.',
  },
  disks: {
    free: 'Free',
  },
  dmz: {
    description: 'Opens all ports of a device to the internet.',
  },
  domainFilter: {
    description: 'Sites that devices may not open.',
    dnsLimits: 'A device with its own or an encrypted DNS server gets past the filter.',
  },
  errors: {
    unreachable: 'The router does not answer. Check your connection.',
    failed: 'That did not work',
  },
  firewall: {
    blockPing: 'Block ping from the internet',
  },
  flow: {
    title: 'Data usage',
  },
  ipv6: {
    description: 'Addresses for the router and its devices.',
  },
  labels: {
    addTerminal: 'Add a known device',
  },
  lan: {
    wanOverlap: 'This subnet overlaps that of the internet connection.',
    warning: 'Every device loses its connection and may have to reconnect.',
  },
  networks: {
    bandWarning: 'Devices on a band that you remove are cut off, perhaps this one too.',
    clients: 'Devices',
    homeHint: 'Devices reach the internet and everything in your home.',
    removeWarning: 'Its devices are cut off, perhaps this one too.',
  },
  parental: {
    description: 'Times at which a device has no internet.',
  },
  portForwarding: {
    description: 'Opens ports of a device to the internet.',
  },
  problems: {
    shortWifiPassword: 'Use at least 8 characters.',
  },
  qos: {
    description: 'Limits the speed of devices.',
    excluded: 'Speed limits and NAT acceleration cannot both be on.',
    title: 'Speed limits',
  },
  restart: {
    notRestarted: 'The router has not restarted.',
    rebootWarning: 'The router will restart, and every device will be offline for about a minute.',
    reset: 'Erase all settings',
    resetWarning: 'All settings will be erased, including the WiFi name and passwords.',
    resetting: 'Erasing all settings, please wait',
    wasReset: 'All settings were erased',
  },
  rules: {
    operate: 'Actions',
  },
  screens: {
    acl: 'Access rules',
    cellular: 'Mobile internet',
    flow: 'Data usage',
    portal: 'WiFi login page',
    power: 'WiFi power',
    qos: 'Speed limits',
    service: 'Services',
    survey: 'Nearby networks',
    terminals: 'Devices',
    timedRestart: 'Scheduled restart',
    wan: 'Cable internet',
    wifi2: '2.4 GHz WiFi',
    wifi5: '5 GHz WiFi',
  },
  search: {
    backup: 'erase all settings factory reset',
    cellular: 'modem 4G 5G',
    qos: 'bandwidth',
    terminals: 'phone computer',
    wifi: 'network name password channel',
  },
  shell: {
    networkError: 'The router does not answer. Check your connection.',
    expired: 'You were away for a while. Please log in again.',
    timedRestart: 'Scheduled restart',
  },
  status: {
    terminals: 'Devices online',
  },
  survey: {
    band: 'Band',
    description: 'The WiFi around you, by channel.',
    title: 'Nearby networks',
  },
  terminals: {
    description: 'Everything on your network. Devices on WiFi can be blocked here.',
    title: 'Devices',
  },
  time: {
    restart: 'Scheduled restart',
  },
  traffic: {
    title: 'Internet traffic now',
  },
  ui: {
    succeeded: 'Saved',
  },
  upnp: {
    closeWarning: 'What uses {name:string} is cut off. The device may open it again.',
    empty: 'No device has opened a port.',
    terminal: 'Device',
  },
  wan: {
    accessPoint: 'This router has no internet connection of its own. It is an access point behind another router.',
    cellularOnly: 'This router has no cable internet. It goes online by SIM card.',
    description: 'How the router goes online by cable.',
  },
  warnings: {
    aclRules: 'Access rules',
    dhcpOff: 'Devices will get no address.',
    held: 'Another device has this address now.',
    offLink: "The gateway is not in the internet connection's subnet.",
    qosRules: 'Speed limits',
    wanConnection: 'Cable internet',
  },
  watchdog: {
    preferCellular: 'Prefer mobile over cable',
  },
  wifi: {
    allow: 'Allow only the listed devices',
    allowWarning: 'Devices not on the list will be locked out, perhaps this one too.',
    deny: 'Deny the listed devices',
    hidden: 'Hide the network name',
    rejoinWarning: 'Every device on this network must join again, perhaps this one too.',
    ssid: 'Network name',
    title: '{band:string} GHz WiFi',
  },
  wifiPower: {
    title: 'WiFi power',
  },
  help: { weakSignal: 'The mobile signal is weak.' },
  wireguard: {
    onlyChosen: 'Only chosen devices',
  },
}
