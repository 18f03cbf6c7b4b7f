import type { Strings } from '@router/console-kit'

export const zh: Strings = {
  account: {
    shortPassword: '至少 5 个字符。',
    passwordsDiffer: '两次输入的新密码不一致。',
    wrongPassword: '用户名或密码错误。',
    networkError: '路由器没有响应，请检查连接。',
  },
  acl: {
    direction: '方向',
    lockOutWarning: '这可能会阻止访问本管理页面，届时可能只能清除所有设置。',
    title: '访问规则',
  },
  blacklist: {
    description: '禁止上网的设备。',
  },
  captivePortal: {
    description: 'WiFi 用户需先登录。',
    server: '登录服务器',
    title: 'WiFi 登录页',
  },
  cellular: {
    cellularFirst: '优先使用移动网络',
  },
  cloud: {
    wrongPassword: '用户名或密码错误。',
  },
  dashboard: {
    cellular: '移动网络',
    terminals: '设备',
    wifi: '{band} GHz WiFi',
  },
  dhcp: {
    description: '为设备分配 IP 地址。',
    staticDescription: '这些设备始终获得相同的地址。',
  },
  disks: {
    free: '可用',
  },
  dmz: {
    description: '向互联网开放设备的所有端口。',
  },
  domainFilter: {
    description: '禁止设备访问的网站。',
    dnsLimits: '使用自定义或加密 DNS 的设备可绕过此过滤。',
  },
  errors: {
    unreachable: '路由器没有响应，请检查连接。',
    failed: '未能完成',
  },
  firewall: {
    blockPing: '禁止来自互联网的 Ping',
  },
  flow: {
    title: '流量使用情况',
  },
  ipv6: {
    description: '路由器和设备的地址。',
  },
  labels: {
    addTerminal: '添加已知设备',
  },
  lan: {
    wanOverlap: '此子网与互联网连接的子网冲突。',
    warning: '所有设备将断开，可能需要重新连接。',
  },
  networks: {
    bandWarning: '被移除频段上的设备（可能包括本机）将断开连接。',
    clients: '设备',
    homeHint: '设备可访问互联网和整个家庭网络。',
    removeWarning: '其设备（可能包括本机）将断开连接。',
  },
  parental: {
    description: '禁止设备上网的时段。',
  },
  portForwarding: {
    description: '向互联网开放设备的端口。',
  },
  problems: {
    shortWifiPassword: '至少 8 个字符。',
  },
  qos: {
    description: '限制设备的网速。',
    excluded: '网速限制和 NAT 加速不能同时开启。',
    title: '网速限制',
  },
  restart: {
    notRestarted: '路由器没有重启。',
    rebootWarning: '路由器将重启，所有设备将断网约一分钟。',
    reset: '清除所有设置',
    resetWarning: '所有设置（包括 WiFi 名称和密码）都将被清除。',
    resetting: '正在清除所有设置，请稍候',
    wasReset: '已清除所有设置',
  },
  screens: {
    acl: '访问规则',
    cellular: '移动网络',
    flow: '流量使用情况',
    portal: 'WiFi 登录页',
    power: 'WiFi 功率',
    qos: '网速限制',
    service: '服务',
    survey: '附近的网络',
    terminals: '设备',
    wan: '有线宽带',
    wifi2: '2.4 GHz WiFi',
    wifi5: '5 GHz WiFi',
  },
  search: {
    backup: '清除所有设置 恢复出厂设置',
    cellular: '手机卡 4G 5G',
    qos: '限速 带宽',
    terminals: '手机 电脑',
    wifi: '网络名称 密码 信道',
  },
  shell: {
    networkError: '路由器没有响应，请检查连接。',
  },
  status: {
    terminals: '在线设备',
  },
  survey: {
    band: '频段',
    description: '按信道显示周围的 WiFi。',
    title: '附近的网络',
  },
  terminals: {
    description: '网络中的所有设备。可在此禁止 WiFi 设备接入。',
    title: '设备',
  },
  traffic: {
    title: '实时上网流量',
  },
  ui: {
    succeeded: '已保存',
  },
  upnp: {
    closeWarning: '使用 {name} 的连接将中断。该设备可能会再次开放此端口。',
    empty: '没有设备开放端口。',
    terminal: '设备',
  },
  wan: {
    accessPoint: '此路由器没有自己的互联网连接，是连接在另一台路由器后的接入点。',
    cellularOnly: '此路由器没有有线宽带，通过 SIM 卡连接互联网。',
    description: '路由器通过网线上网的方式。',
  },
  warnings: {
    aclRules: '访问规则',
    dhcpOff: '设备将无法获得地址。',
    held: '另一设备正在使用此地址。',
    offLink: '网关不在互联网连接的子网内。',
    qosRules: '网速限制',
    wanConnection: '有线宽带',
  },
  watchdog: {
    preferCellular: '优先使用移动网络',
  },
  wifi: {
    allow: '仅允许列表中的设备',
    allowWarning: '不在列表中的设备（可能包括本机）将无法连接。',
    deny: '禁止列表中的设备',
    emptyAllowList: '列表为空将导致所有设备无法连接。',
    hidden: '隐藏网络名称',
    rejoinWarning: '此网络的所有设备（可能包括本机）需要重新连接。',
    ssid: '网络名称',
    title: '{band} GHz WiFi',
  },
  wifiPower: {
    title: 'WiFi 功率',
  },
  wireguard: {
    onlyChosen: '仅选定的设备',
  },
}
