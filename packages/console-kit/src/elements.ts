import { defineDeviceElement } from './elements/device-element'
import { defineViewElements } from './elements/view-elements'

export type {
  AclTableElement,
  AnswerableEvent,
  DeviceElement,
  KitElement,
  SignalBarsElement,
  StatusCardsElement,
  UpgradePanelElement,
  WifiFormElement,
} from './elements/types'

// A server has no elements, and a page may load this script twice.
if (typeof customElements !== 'undefined' && !customElements.get('rc-device')) {
  // It comes first, so that it can answer the elements inside it.
  defineDeviceElement()
  defineViewElements()
}
