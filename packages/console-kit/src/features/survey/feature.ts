import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'survey',
  // It recommends only channels that the radio may use.
  requires: ['wifi'],
  tabs: [
    {
      route: '/utils/investigate',
      section: 'utils',
      order: 20,
      flag: 'tool.tool_site_survey',
      title: 'screens.survey',
      component: './site-survey#SiteSurvey',
      needs: ['wifiScan'],
      isExtra: true,
      search: { words: 'Scan' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { onlyReads: ['wifi'], read: { ubus: { iwinfo: ['scan'] } } },
})
