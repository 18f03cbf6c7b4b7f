import { defineFeature } from '@router/console'

export default defineFeature({
  id: 'plan',
  tabs: [
    {
      route: '/system/plan',
      section: 'system',
      title: 'plan.title',
      component: './plan-page#PlanPage',
      needs: ['plan', 'usageAlert'],
    },
  ],
  cards: [{ id: 'plan', component: './plan-card#PlanCard' }],
  drivers: './drivers',
  paths: ['/api'],
  simulator: './simulator',
})
