import { defineMessages } from '@router/console-kit'

export const messages = defineMessages('routerPackages', {
  title: 'Missing packages',
  pageNeeds: 'This page needs software that the router lacks: {names:string}.',
  partNeeds: 'Part of this page needs software that the router lacks: {names:string}.',
  howToInstall: 'While the router is online, log in to it over SSH and run:',
  afterUpgrade: 'A firmware upgrade removes packages that were installed this way.',
  lookAgain: 'Check again',
  stillMissing: 'Not installed yet.',
})
