import type { Screen } from './screen'

export const systemScreens: readonly Screen[] = [
  {
    route: '/system/update',
    flag: 'mgnt_sysupgrade',
    title: 'update',
    component: 'UpgradeSettings',
    needs: ['localUpgrade'],
  },
]
