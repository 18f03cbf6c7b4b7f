import { cleanText, integer, oneOf, parseRequiredText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Command, Reading, Settings } from '../../model/resource'
import type { Choices } from '../../model/schema'
import { type CellularConnection, cellularConnection } from '../cellular/model'

/** Which networks a modem may use. */
export interface ModemNetwork {
  /** `auto`, `5g`, `4g` or `3g`. `5g` includes the 4G cell that it may ride on. */
  networkType: string
  allowRoaming: boolean
  /** `auto`, `ipv4`, `ipv6` or `ipv4v6`. */
  ipType: string
  /** `auto`, or the operator's MCC and MNC. */
  operatorCode: string
  /** The only bands to use, such as `eutran-3` and `ngran-78`. With none, it uses all. */
  bands: string[]
}

/** One modem. What the router does not tell is missing, and the page then offers no change to it. */
export interface ModemDetails {
  /** Names it in a command. */
  id: string
  /** `absent` is a modem that does not answer, as during a reset. `idle` is one that is switched off or starting. */
  state?: 'absent' | 'no-sim' | 'locked' | 'idle' | 'searching' | 'registered'
  model?: string
  imei?: string
  /** The ICCID. */
  simNumber?: string
  phoneNumber?: string
  operator?: string
  /** Such as `LTE` or `5G NSA`. */
  technology?: string
  isRoaming?: boolean
  cellId?: number
  areaCode?: number
  /** The slot in use, from 1. */
  slot?: number
  /** The slots that hold a card. */
  slots?: number[]
  /** `off`: the SIM needs no PIN. `on`: it has had it. `pin` and `puk`: it waits for that code. */
  simLock?: 'off' | 'on' | 'pin' | 'puk'
  /** For the PUK while the SIM waits for that, and else for the PIN. */
  triesLeft?: number
  network?: Partial<ModemNetwork>
  /** What the modem offers for `networkType`, `ipType` and `bands`. */
  networkChoices?: Choices
  /** The one in use, and those that the last search found. */
  operators?: [code: string, name: string][]
  scan?: 'running' | 'failed'
  /** What has become of the last change to `network` or `slot`. */
  trial?: 'testing' | 'kept' | 'undone'
  /** That change was to `slot`. */
  isSlotTrial?: boolean
  /** It differs from one change to the next. */
  trialId?: string
}

/** One entry per modem, in the order of `modemReception`. */
export const modemDetails: Reading<ModemDetails[]> = { kind: 'reading', id: 'modemDetails', pollMs: 5000 }

/** Names the modem that a command is for, by its `id`. */
export interface ModemChoice {
  modem: string
}

const chosen = (all: ModemDetails[], { modem }: ModemChoice) => all.find(({ id }) => id === modem)

function matching(pattern: RegExp, problem: string) {
  return (input: unknown) => pattern.exec(cleanText(input) || refuse('required'))?.[0] ?? refuse(problem)
}

const parsePin = matching(/^\d{4,8}$/, 'digits')

/** Has the modem measure its signal every second, for the next minute and a half. */
export const watchReception: Command<ModemChoice> = { kind: 'command', id: 'watchReception', harmless: true }

/** Starts a search for operators, which may interrupt the connection. `modemDetails` gives the result. */
export const scanOperators: Command<ModemChoice> = { kind: 'command', id: 'scanOperators' }

/** Starts a trial of the given fields, which the router undoes if it loses the network. `trial` gives the outcome. */
export const setModemNetwork: Command<ModemChoice & Partial<ModemNetwork>> = {
  kind: 'command',
  id: 'setModemNetwork',
  rules: () => ({ operatorCode: matching(/^(auto|\d{5,6})$/, 'invalid') }),
  shownBy: modemDetails,
  isDone(input, all: ModemDetails[], { before }) {
    const trialId = chosen(all, input)?.trialId
    return !!trialId && trialId !== chosen(before, input)?.trialId
  },
}

/** A PIN or PUK, and what it is for. */
export interface SimCode extends ModemChoice {
  /** `unblock` takes the PUK, and the others the PIN. */
  action: 'unlock' | 'unblock' | 'enable' | 'disable' | 'change'
  code: string
  /** For `unblock` and `change`. */
  newPin?: string
  /** As it was shown to the owner. If the SIM has another count, it is sent nothing. */
  triesLeft?: number
}

/** Sends a code to the SIM, once. The router stores the PIN that is then in force, for its next start. */
export const sendSimCode: Command<SimCode> = {
  kind: 'command',
  id: 'sendSimCode',
  blank: { modem: '', action: 'unlock', code: '', newPin: '', triesLeft: undefined },
  secrets: ['code', 'newPin'],
  rules: ({ action }) => ({
    code: action === 'unblock' ? matching(/^\d{8}$/, 'puk') : parsePin,
    newPin: (action === 'unblock' || action === 'change') && parsePin,
  }),
}

/** Changes to the SIM in another slot. The modem restarts for it, and the router returns if that loses the network. */
export const switchSim: Command<ModemChoice & { slot: number }> = {
  kind: 'command',
  id: 'switchSim',
  rules: () => ({ modem: parseRequiredText, slot: integer(1, 9) }),
  shownBy: modemDetails,
  effectWithinMs: 90_000,
  isDone: (input, all: ModemDetails[]) => chosen(all, input)?.slot === input.slot,
}

/** As `cellularConnection`, for a router's second modem. */
export const secondCellularConnection: Settings<CellularConnection> = /* @__PURE__ */ Object.assign(
  {},
  cellularConnection,
  { id: 'secondCellularConnection' },
)

/** Which of two modems carries the traffic while both are connected, where that is no field of `cellularConnection`. */
export const modemPriority: Settings<{ preferredModule: number }> = {
  kind: 'settings',
  id: 'modemPriority',
  rules: () => ({ preferredModule: oneOf([1, 2]) }),
}
