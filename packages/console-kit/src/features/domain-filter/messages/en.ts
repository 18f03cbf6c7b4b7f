import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('domainFilter', {
  title: 'Domain name filter',
  description: 'Sites that terminals may not open.',
  sites: 'Sites',
  skipped: 'Skipped lines that block no whole site: {count:number}, the first at line {line:number}.',
  limits: 'The filter does not work for HTTPS sites, or for HTTP sites on a port other than 80.',
  dnsLimits: 'A terminal with its own or an encrypted DNS server gets past the filter.',
})
