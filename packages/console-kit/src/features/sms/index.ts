export * from './device'
export { NewSmsCard } from './new-sms-card'
export { SmsPage } from './sms-page'
