import type { Device } from '../device/device'
import type { AclRule } from '../features/acl/model'
import type { Wifi } from '../features/wifi/model'
import type { Strings } from '../i18n/messages'
import type { Row } from '../model/resource'
import type { SystemStatus } from '../model/system'

/** What every element takes. Each property is also an attribute, in kebab case and as JSON where it is an object. */
export interface KitElement extends HTMLElement {
  /** Shows everything and changes nothing. On `rc-device`, it holds for all inside. */
  readonly?: boolean
  /** Your own texts, over those of the element's language. On `rc-device`, they hold for all inside. */
  strings?: Strings
}

/** `<rc-device>`: one router and its sign-in form. The elements inside it read and save by themselves. */
export interface DeviceElement extends KitElement {
  /** The default is `webapi`. */
  backend?: 'webapi' | 'openwrt'
  /** The default is `/cgi-bin`, or `/` for OpenWrt. */
  url?: string
  /** A sign-in that the page already has, such as LuCI's. */
  token?: string
  /** The live router, from the `ready` event on. */
  readonly device?: Device
}

/** `<rc-signal-bars>`. */
export interface SignalBarsElement extends KitElement {
  dbm?: number
  percent?: number
}

/** `<rc-status-cards>`. */
export interface StatusCardsElement extends KitElement {
  status?: SystemStatus
}

/** `<rc-wifi-form>`. Outside `rc-device`, it fires `save`. */
export interface WifiFormElement extends KitElement {
  /** The default is `2.4g`. */
  band?: '2.4g' | '5g'
  value?: Partial<Wifi>
}

/** `<rc-acl-table>`. Outside `rc-device`, it fires `add`, `update` and `remove`. */
export interface AclTableElement extends KitElement {
  rules?: readonly Row<AclRule>[]
}

/** `<rc-upgrade-panel>`. Outside `rc-device`, it fires an event for each part that it offers. */
export interface UpgradePanelElement extends KitElement {
  currentVersion?: string
  /** Any of `local`, `remote` and `online`, between spaces. The default is `local`. */
  sources?: string
}

/** What an element fires when the user wants something done. */
export interface AnswerableEvent<Detail = unknown> extends CustomEvent<Detail> {
  /** The element shows progress until `work` settles, then its result. Call it before the listener returns. */
  respondWith(work: unknown): void
}

declare global {
  interface HTMLElementTagNameMap {
    'rc-device': DeviceElement
    'rc-dashboard': KitElement
    'rc-signal-bars': SignalBarsElement
    'rc-status-cards': StatusCardsElement
    'rc-wifi-form': WifiFormElement
    'rc-acl-table': AclTableElement
    'rc-upgrade-panel': UpgradePanelElement
  }
}
