import { slot } from '../../router'
import type { Machine } from '../machine'
import { lockOf, simOf } from '../modems/modem'
import { managedBy, managedModems, servingOf } from '../modems/modem-manager'
import { newStore, type SmsStore, type VirtualSms } from '../modems/sms-store'
import { linksOf } from '../services/netifd'
import type { Args, UbusObject } from '../ubus-object'
import { optionOf } from '../uci-file'
import type { RouterPackage } from './router-package'

interface Call {
  readonly machine: Machine
  readonly store: SmsStore
  readonly args: Args
}

const CROWDED = 15
const MENU = '1 Balance\n2 Data'
const MENU_ANSWERS: Readonly<Record<string, string>> = { 1: 'Your balance is 12.50.', 2: 'You have 4 GB left.' }

const receipts = slot('smsReceipts', (): Record<string, object | undefined> => ({}))

/** By interface, for those that dial with ModemManager or uqmi. */
export function smsStoresOf(machine: Machine): Record<string, SmsStore> {
  const stores: Record<string, SmsStore> = {}
  for (const section of machine.running('network', 'interface')) {
    const protocol = optionOf(section, 'proto')
    if (protocol !== 'modemmanager' && protocol !== 'qmi') continue
    const device = optionOf(section, 'device')
    const store = machine.smsStores.get(device) ?? newStore(machine.now, protocol === 'modemmanager')
    machine.smsStores.set(device, store)
    stores[section.name] = store
  }
  return stores
}

const checksum = (value: unknown): string =>
  [...JSON.stringify(value)].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 2 ** 40, 7).toString(16)

const idOf = ({ number, text, time, sendId }: VirtualSms) => `0.${checksum([number, text, time, sendId])}`

const isIncoming = ({ state = 'received' }: VirtualSms) => state === 'received' || state === 'incomplete'

const isManaged = ({ machine, args }: Call) => managedModems(machine).some(({ section }) => section.name === args.modem)

function isReady(call: Call): boolean {
  const { machine, args } = call
  if (!isManaged(call)) return !linksOf(machine).some(({ pending }) => pending)
  const modem = managedBy(machine, args.modem)?.modem
  return !!modem && !!simOf(modem) && !lockOf(modem)
}

function roomIn({ messages, capacity }: SmsStore): string {
  const count = messages.filter(isIncoming).length
  if (capacity) return count < capacity ? 'free' : 'full'
  return count < CROWDED ? 'unknown' : 'crowded'
}

function list({ store, args }: Call): object {
  const stamp = checksum([store.messages, store.capacity])
  const messages = store.messages.map((sms) => {
    const { isSeen, state = 'received', ...rest } = sms
    return { ...rest, id: idOf(sms), state, isNew: isIncoming(sms) && !isSeen }
  })
  return args.stamp === stamp ? { stamp } : { stamp, store: roomIn(store), messages }
}

function markSeen({ store, args }: Call): object {
  for (const sms of store.messages) sms.isSeen ||= `${args.ids}`.split(' ').includes(idOf(sms))
  return {}
}

function remove({ store, args }: Call): object {
  const index = store.messages.findIndex((sms) => idOf(sms) === args.id)
  if (index < 0) return { error: 'NotFound' }
  store.messages.splice(index, 1)
  return {}
}

function send(call: Call): object {
  const { machine, store, args } = call
  const sms = { number: `${args.number}`, text: `${args.text}` }
  const sendId = `${args.sendId}`
  const managed = managedBy(machine, args.modem)
  if (!managed) return { error: 'Unsupported' }
  if (!/^\+?\d{3,20}$/.test(sms.number) || !/^[\w-]{1,64}$/.test(sendId) || !args.text) return { error: 'InvalidArgs' }

  const kept = machine.router.volatile(receipts)
  const name = JSON.stringify([args.modem, sendId, sms])
  if (kept[name]) return kept[name]
  if (store.isOldManager && sms.text.includes("'") && sms.text.includes('"')) return { error: 'Quotes' }
  if (!servingOf(managed, machine.now).lte) return { error: 'NoNetwork' }
  if (store.sendError && store.sendError !== 'Timeout') return { error: store.sendError }
  store.delivered.push(sms)
  const state = store.sendError ? 'pending' : 'sent'
  store.messages.push({ ...sms, sendId, state, time: new Date(machine.now).toISOString() })
  kept[name] = store.sendError ? { error: 'Unconfirmed' } : {}
  return kept[name]
}

function ussd(call: Call): object {
  const { store, args } = call
  if (!isManaged(call)) return { error: 'Unsupported' }
  if (args.step === 'answer' && !store.isMenuOpen) return { error: 'WrongState' }
  const answer = args.step === 'answer' && MENU_ANSWERS[`${args.text}`]
  store.isMenuOpen = args.step === 'answer' ? !answer : args.step === 'start' && args.text === '*100#'
  const farewell = args.step === 'end' ? '' : answer || 'Unknown code.'
  return { text: store.isMenuOpen ? MENU : farewell, isOpen: store.isMenuOpen }
}

const method =
  (run: (call: Call) => object, whenUnready: object = { error: 'Failed' }): UbusObject[string] =>
  (args, { machine }) => {
    const store = smsStoresOf(machine)[`${args.modem}`]
    return store && isReady({ machine, store, args }) ? run({ machine, store, args }) : whenUnready
  }

/** The console's own script for text messages and USSD. */
export const consoleSms: RouterPackage = {
  files: { '/usr/libexec/rpcd/console-sms': '#!/bin/sh\n' },
  objects: {
    'console-sms': {
      list: method(list, {}),
      markSeen: method(markSeen),
      delete: method(remove),
      send: method(send),
      ussd: method(ussd),
    },
  },
}
