import type { Screen } from './screen'

export const systemScreens: readonly Screen[] = [
  {
    route: '/system/update',
    flag: 'mgnt_sysupgrade',
    title: 'update',
    component: 'UpgradeSettings',
    needs: ['localUpgrade'],
  },
  {
    route: '/system/backup',
    flag: 'mgnt_backup_restore',
    title: 'backup',
    component: 'BackupSettings',
    needs: ['createBackup'],
  },
  { route: '/system/settings', flag: 'mgnt_system', title: 'time', component: 'TimeSettings', needs: ['ntpConfig'] },
  { route: '/system/log', flag: 'mgnt_log', title: 'log', component: 'SystemLogViewer', needs: ['systemLog'] },
  {
    route: '/system/reboot',
    flag: 'reboot',
    title: 'timedRestart',
    component: 'TimedRestartSettings',
    needs: ['timedRestart'],
  },
  { route: '/system/flow', flag: 'flow_info', title: 'flow', component: 'FlowStatistics', needs: ['wanStatus'] },
]
