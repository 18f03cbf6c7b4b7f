import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('vpn', {
  signIn: 'Log in with',
  passphrase: 'Password of the private key',
  tlsMode: 'TLS protection',
  tlsKey: 'TLS key',
  options: 'Further options',
  missingFiles: 'Now add these files here: {names:string}',
  badLogin: 'The server refused the username or password.',
  badPassphrase: 'The password of the private key is wrong.',
  unreachable: 'The server does not answer.',
  expired: "A certificate has expired, or the router's time is wrong.",
  untrusted: "The server's certificate does not match the profile.",
  noCipher: 'The server needs another encryption.',
  needsRestart: 'Reboot the router to use the new package.',
  stopped: 'The VPN cannot start with these settings.',
  pptpBroken: "PPTP's encryption is broken: others can read your traffic and password.",
  l2tpPlain: 'L2TP without IPsec is not encrypted: others can read your traffic.',
})
