export { BackUpFirst } from './back-up-first'
export * from './device'
export { HelpPage, type HelpPageProps } from './help-page'
