import { parseFile } from '../../model/parsers/file'
import { parseUrl } from '../../model/parsers/host'
import { parseText } from '../../model/parsers/text'
import type { Command } from '../../model/resource'

/** The largest image that is uploaded. */
export const MAX_FIRMWARE_MIB = 512

/** What every kind of upgrade takes. */
export interface UpgradeOptions {
  keepSettings: boolean
}

/** The input of `localUpgrade`. */
export interface LocalUpgrade extends UpgradeOptions {
  file: File | null
}

/** Uploads a firmware image and installs it. */
export const localUpgrade: Command<LocalUpgrade> = {
  kind: 'command',
  id: 'localUpgrade',
  restart: 'upgrade',
  blank: { file: null, keepSettings: true },
  rules: () => ({ file: (input) => parseFile(input, { maxMiB: MAX_FIRMWARE_MIB }) }),
}

/** The input of `remoteUpgrade`. */
export interface RemoteUpgrade extends UpgradeOptions {
  url: string
  name: string
}

/** Has the router download a firmware image and install it. */
export const remoteUpgrade: Command<RemoteUpgrade> = {
  kind: 'command',
  id: 'remoteUpgrade',
  restart: 'upgrade',
  // A download link often holds a password or a signed token.
  secrets: ['url'],
  blank: { url: '', name: '', keepSettings: true },
  rules: () => ({ url: parseUrl, name: parseText }),
}

/** What the vendor's update server offers. */
export interface UpgradeOffer {
  latestVersion?: string
  available: boolean
}

/** Asks the vendor's update server for a newer firmware. */
export const checkForUpgrade: Command<void, UpgradeOffer> = { kind: 'command', id: 'checkForUpgrade', harmless: true }

/** Installs what `checkForUpgrade` found. */
export const onlineUpgrade: Command<UpgradeOptions> = {
  kind: 'command',
  id: 'onlineUpgrade',
  restart: 'upgrade',
  blank: { keepSettings: true },
}
