import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The lines before `OK`, an error in its place, or a prompt for a text that ends with Ctrl-Z. */
export type AtReply = string[] | { error: string } | { prompt(text: string): string[] }

/** A pattern for a whole command without its `AT`, and the answer to it, which gets the pattern's groups. */
export type AtCommand = readonly [pattern: RegExp, answer: (...groups: string[]) => AtReply]

export interface AtModem {
  readonly socketPath: string
  /** Change it in place. */
  readonly state: ReturnType<typeof newState>
  /** The first that matches answers, so put your own in front. Any other command gets `ERROR`. */
  readonly commands: AtCommand[]
  /** Every command so far. */
  readonly heard: string[]
  /** Sends a line that nobody asked for, such as `+CMTI: "ME",1`. */
  announce(line: string): void
  stop(): void
}

const OPERATORS: Readonly<Record<string, string>> = { '00101': 'Test Net', '00102': 'Other' }
const WRONG_CODE = { error: '+CME ERROR: 16' }

const newState = () => ({
  pin: '1234',
  puk: '12345678',
  asksForPin: false,
  isUnlocked: false,
  pinTries: 3,
  pukTries: 10,
  /** Empty while it has no network. */
  operator: '00101',
  rsrp: -95,
  rsrq: -10,
})

/** ModemManager chooses UCS-2, in which strings are hexadecimal. */
export const toUcs2 = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex').toUpperCase()

const fromUcs2 = (hex: string): string => Buffer.from(hex, 'hex').swap16().toString('utf16le')

const FIXED: Readonly<Record<string, string>> = {
  '+GCAP': '+GCAP: +CGSM',
  '+WS46=?': '+WS46: (12,22,25,28)',
  '+CSCS=?': '+CSCS: ("IRA","GSM","UCS2")',
  '+CSCS?': '+CSCS: "UCS2"',
  '+CGMI': 'Example',
  '+CGMM': 'LTE-1',
  '+CGMR': '1.0',
  '+CGSN': '001010000000008',
  '+CGDCONT=?': '+CGDCONT: (1-4),"IP",,,(0),(0)\r\n+CGDCONT: (1-4),"IPV4V6",,,(0),(0)',
  '+CFUN?': '+CFUN: 1',
  '+CRSM=176,12258,0,0,10': '+CRSM: 144,0,"98001000000000000091"',
  '+CRSM=176,28589,0,0,4': '+CRSM: 144,0,"00000002"',
  '+CIMI': '001010123456789',
  '+CNUM': '+CNUM: ,"+15555550100",145',
  '+CLCK=?': '+CLCK: ("SC")',
  '+CESQ=?': '+CESQ: (0-63,99),(0-7,99),(0-96,255),(0-49,255),(0-34,255),(0-97,255)',
  '+CSQ': '+CSQ: 20,99',
  '+COPS=?': '+COPS: (2,"Test Net","Test","00101",7),(1,"Other","Oth","00102",2),,(0-4),(0-2)',
}

function simCommands(state: AtModem['state']): AtCommand[] {
  function withPin(pin: string, change: Partial<typeof state> = {}): AtReply {
    if (!state.pinTries) return { error: '+CME ERROR: 12' }
    state.pinTries--
    if (pin !== state.pin) return WRONG_CODE
    Object.assign(state, { pinTries: 3, isUnlocked: true }, change)
    return []
  }
  function withPuk(puk: string, pin: string): AtReply {
    state.pukTries--
    if (puk !== state.puk) return WRONG_CODE
    Object.assign(state, { pin, pinTries: 3, pukTries: 10, isUnlocked: true })
    return []
  }
  const lock = () => (state.asksForPin && !state.isUnlocked ? 'SIM PIN' : 'READY')
  const triesLeft = (tries: number) => [`+CSIM: 4,"63C${tries.toString(16).toUpperCase()}"`]
  return [
    [/^\+CPIN\?$/, () => [`+CPIN: ${state.pinTries ? lock() : 'SIM PUK'}`]],
    [/^\+CPIN="(\d+)"$/, (pin) => withPin(pin)],
    [/^\+CPIN="(\d+)","(\d+)"$/, withPuk],
    [/^\+CSIM=10,"0020000100"$/, () => triesLeft(state.pinTries)],
    [/^\+CSIM=10,"002C000100"$/, () => triesLeft(state.pukTries)],
    [/^\+CLCK="SC",2$/, () => [`+CLCK: ${Number(state.asksForPin)}`]],
    [/^\+CLCK="SC",([01]),"(\d+)"$/, (isOn, pin) => withPin(pin, { asksForPin: isOn === '1' })],
    [/^\+CPWD="SC","(\d+)","(\d+)"$/, (old, pin) => withPin(old, { pin })],
  ]
}

function networkCommands(state: AtModem['state']): AtCommand[] {
  let format = '2'
  function register(code: string): AtReply {
    state.operator = code in OPERATORS ? code : ''
    return state.operator ? [] : { error: '+CME ERROR: 30' }
  }
  function chooseFormat(chosen: string): AtReply {
    format = chosen
    return []
  }
  const operator = () => toUcs2(format === '2' ? state.operator : `${OPERATORS[state.operator]}`)
  const registration = () => (state.operator ? `${state.operator === '00101' ? 1 : 5},"00A1","0001B2C3",7` : '0')
  return [
    [/^\+(C[GE]?REG)\?$/, (name) => [`+${name}: 2,${registration()}`]],
    [/^\+COPS=3,(\d)$/, chooseFormat],
    [/^\+COPS\?$/, () => [state.operator ? `+COPS: 0,${format},"${operator()}",7` : '+COPS: 0']],
    [/^\+COPS=0$/, () => register('00101')],
    [/^\+COPS=1,2,"(\w+)"$/, (code) => register(code.length > 6 ? fromUcs2(code) : code)],
    [/^\+CESQ$/, () => [`+CESQ: 99,99,255,255,${2 * (state.rsrq + 20)},${state.rsrp + 141}`]],
  ]
}

/** A 4G modem that speaks AT on a unix socket. Its state outlasts the connection, which ModemManager often reopens. */
export async function startAtModem(initial: Partial<AtModem['state']> = {}): Promise<AtModem> {
  const state = { ...newState(), ...initial }
  const commands: AtCommand[] = [
    ...simCommands(state),
    ...networkCommands(state),
    [/^(|E0|V1|X4|&C1|\+CMEE=1|\+CSCS="UCS2"|\+C[GE]?REG=\d)$/, () => []],
  ]
  const heard: string[] = []
  let line: Socket | undefined
  const announce = (text: string) => void line?.write(`\r\n${text}\r\n`)

  function replyTo(command: string): AtReply {
    heard.push(command)
    for (const [pattern, answer] of commands) {
      const match = pattern.exec(command)
      if (match) return answer(...match.slice(1))
    }
    return FIXED[command] ? [FIXED[command]] : { error: 'ERROR' }
  }

  const server = createServer((socket) => {
    line = socket
    let unread = ''
    let prompt: ((text: string) => string[]) | undefined
    // ModemManager may hang up in the middle of a reply.
    socket.on('error', () => {})
    socket.setEncoding('latin1').on('data', (data) => {
      unread += data
      for (let end = 0; ; ) {
        end = unread.indexOf(prompt ? '\x1a' : '\r')
        if (end < 0) return
        const text = unread.slice(0, end).trim()
        unread = unread.slice(end + 1)
        if (!text) continue
        const reply: AtReply = prompt?.(text) ?? replyTo(text.replace(/^AT/, ''))
        prompt = 'prompt' in reply ? reply.prompt : undefined
        if ('prompt' in reply) socket.write('\r\n> ')
        else for (const part of 'error' in reply ? [reply.error] : [...reply, 'OK']) announce(part)
      }
    })
  })

  // A test host sees the machine's temporary folder.
  const folder = mkdtempSync(join(tmpdir(), 'at-'))
  const socketPath = join(folder, 'modem')
  await once(server.listen(socketPath), 'listening')

  function stop() {
    line?.destroy()
    server.close()
    rmSync(folder, { recursive: true, force: true })
  }
  return { socketPath, state, commands, heard, announce, stop }
}
