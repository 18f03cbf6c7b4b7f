import { defineFeature } from '../../manifest/feature'

const script = (method: string) => ({ ubus: { 'console-sms': [method] } })

export default defineFeature({
  id: 'sms',
  requires: ['modem-manager'],
  tabs: [
    {
      route: '/network/sms',
      section: 'network',
      order: 36,
      flag: 'net.sms',
      title: 'sms.title',
      component: './sms-page#SmsPage',
      needs: ['smsInboxes'],
      search: { words: 'SMS USSD', message: 'sms.ussdHint' },
    },
  ],
  cards: [{ id: 'sms', component: './new-sms-card#NewSmsCard', wide: true, first: true, lazy: true }],
  backends: { openwrt: './openwrt' },
  routerFiles: [
    { path: '/usr/libexec/rpcd/console-sms', source: './router/console-sms.sh', isService: true },
    { path: '/usr/libexec/console/sms-modemmanager.sh', source: './router/sms-modemmanager.sh' },
    { path: '/usr/libexec/console/sms-qmi.sh', source: './router/sms-qmi.sh' },
    { path: '/usr/libexec/console/sms-pdu.awk', source: './router/sms-pdu.awk' },
  ],
  rpcd: {
    read: script('list'),
    byResource: {
      markSmsSeen: { write: script('markSeen') },
      deleteSms: { write: script('delete') },
      sendSms: { write: script('send') },
      sendUssd: { write: script('ussd') },
    },
  },
})
