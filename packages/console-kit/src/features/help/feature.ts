import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'help',
  // It reads whatever else the image has, and says so where something is missing.
  requires: ['diagnostics', 'system-log'],
  tabs: [
    {
      route: '/utils/help',
      section: 'utils',
      order: 5,
      flag: 'tool.help',
      title: 'help.title',
      component: './help-page#HelpPage',
      needs: ['systemInfo'],
      search: { message: 'help.keywords' },
    },
  ],
  cards: [{ id: 'help', component: './check-link#CheckLink', first: true }],
})
