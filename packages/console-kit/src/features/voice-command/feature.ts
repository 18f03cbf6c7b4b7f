import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'voice-command',
  tabs: [
    {
      route: '/service/speech',
      section: 'service',
      order: 120,
      flag: 'srv.speech',
      title: 'screens.speech',
      component: './voice-command-settings#VoiceCommandSettings',
      needs: ['voiceCommand'],
    },
  ],
  backends: { webapi: './webapi' },
})
