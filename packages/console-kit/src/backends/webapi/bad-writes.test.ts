import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { type Interceptor, intercepted } from '../../../test/intercept'
import { allSettings, collections, type Editable, sampleOf } from '../../../test/models'
import { answer, drop, failures, harmless, nonsense, odd } from '../../../test/replies'
import { resources } from '../../../test/resources'
import * as kit from '../../device'
import { type Command, type Device, type DeviceError, natAcceleration } from '../../device'

type Connection = Awaited<ReturnType<typeof intercepted>>
type Fault = (connection: Connection) => Interceptor
/** Brings a router to the point of a write, and gives that write. */
type Prepare = (device: Device) => Promise<() => Promise<unknown>>

const isRead = (operation: string) => /^(get|search_|long_link|login|logout)/.test(operation)
const lostReplies = failures.filter(
  ([reply, , kind]) => (kind === 'unreachable' || kind === 'malformed') && !reply.includes('acted'),
)

/** The router acts, and then the fault takes the place of its reply. */
const afterActing =
  (fault: Interceptor): Interceptor =>
  async (operation, forward) => {
    const reply = await forward()
    return fault(operation, async () => reply)
  }

/** The request never arrives. */
const beforeActing =
  (fault: Interceptor): Interceptor =>
  (operation) =>
    fault(operation, async () => Response.json({ code: '1' }))

/** Runs a write with a fault on its request number `step`. */
async function attempt(prepare: Prepare, step = 0, fault?: Fault) {
  const connection = await intercepted()
  const { device, line } = connection
  const write = await settle(prepare(device))
  const sent: string[] = []
  line.intercept = (operation, forward) =>
    !isRead(operation) && sent.push(operation) === step + 1 && fault ? fault(connection)(operation, forward) : forward()
  const outcome = await settle(write()).then(
    () => 'done',
    (error: DeviceError) => error.kind,
  )
  line.intercept = undefined
  return { ...connection, outcome, sent }
}

const prepareRow = (collection: (typeof collections)[number][1], change: 'add' | 'edit' | 'remove'): Prepare =>
  async function prepare(device) {
    const first = await sampleOf(device, collection, {}, await device.read(collection))
    if (change === 'add') return () => device.add(collection, first)
    const rows = await device.add(collection, first)
    const row = rows.pop() ?? { id: '' }
    const second = await sampleOf(device, collection, row, rows)
    return () => (change === 'edit' ? device.edit(collection, row, second) : device.remove(collection, row))
  }

const writes: [name: string, resource: Editable, Prepare][] = [
  ...allSettings.map(([id, settings]): [string, Editable, Prepare] => [
    `saving ${id}`,
    settings,
    async (device) => {
      if (id === 'qosSwitch') await device.update(natAcceleration, { enabled: false })
      const value = await sampleOf(device, settings, await device.read(settings))
      return () => device.update(settings, value)
    },
  ]),
  ...collections.flatMap(([id, collection]) =>
    (['add', 'edit', 'remove'] as const).map((change): [string, Editable, Prepare] => [
      `${change} in ${id}`,
      collection,
      prepareRow(collection, change),
    ]),
  ),
]

describe.each(writes)('%s', (_, resource, prepare) => {
  /** What the write ended in, and what the router really holds afterwards. */
  async function run(step?: number, fault?: Fault) {
    const { device, simulator, outcome, sent } = await attempt(prepare, step, fault)
    simulator.faults = {}
    const session = device.session.get()
    await device.signIn({ username: 'admin', password: 'admin' })
    // New rows get random names.
    return { outcome, sent, session, held: JSON.stringify(await device.read(resource)).replace(/rule\d+/g, 'rule') }
  }

  test('succeeds exactly when the router holds the change, and sends nothing twice that arrived', async () => {
    const clean = await run()
    const { held: untouched } = await run(0, () => answer('{"code":"-4"}'))
    expect([clean.outcome, clean.sent.length > 0, clean.held === untouched]).toEqual(['done', true, false])

    // A row that changes its key is added and then removed, and that is finished or undone.
    const isRename = resource.kind === 'collection' && clean.sent.length > 1
    for (const step of clean.sent.keys()) {
      const isLast = step === clean.sent.length - 1
      const isRemoval = isRename && isLast
      const cases: [string, Fault, outcome: string][] = [
        ...lostReplies.flatMap(([reply, fault, kind]): typeof cases => [
          [`${reply}, not acted on`, () => beforeActing(fault), isRemoval ? 'done' : kind],
          [`${reply}, acted on`, () => afterActing(fault), isLast || isRename ? 'done' : kind],
        ]),
        ...harmless.map(([reply, fault]): (typeof cases)[number] => [reply, () => fault, 'done']),
        ['"1" without saving', () => answer('{"code":"1"}'), 'not-saved'],
        ['a refusal', () => answer('{"code":"-4"}'), 'rejected'],
        ['a request that the browser repeats', () => (_, forward) => forward().then(forward), 'done'],
        [
          'a slow reply',
          () => (_, forward) => new Promise((resolve) => setTimeout(resolve, 14_000)).then(forward),
          'done',
        ],
      ]
      for (const [fault, intercept, expected] of cases) {
        const { outcome, held, sent } = await run(step, intercept)
        const name = `${fault}, at ${clean.sent[step]}`
        expect.soft([outcome, held === clean.held], name).toEqual([expected, expected === 'done'])
        const removesAgain = isRemoval && /not acted on|a refusal/.test(fault)
        expect
          .soft(sent, name)
          .toEqual(removesAgain ? [...clean.sent, clean.sent[step]] : clean.sent.slice(0, sent.length))
      }
    }
  })

  test('says what it can know when the sign-in or the line ends in the middle', async () => {
    const { sent, held } = await run()
    const on =
      (event: (connection: Connection) => void): Fault =>
      (connection) =>
      (_, forward) => {
        event(connection)
        return forward()
      }
    const then =
      (event: Parameters<typeof on>[0]): Fault =>
      (connection) =>
        afterActing(on(event)(connection))

    const early = await run(
      0,
      on(({ simulator }) => simulator.expireTokens()),
    )
    expect([early.outcome, early.session, early.held === held]).toEqual(['unauthorized', 'expired', false])
    const late = await run(
      sent.length - 1,
      then(({ simulator }) => simulator.expireTokens()),
    )
    expect(late).toMatchObject({ outcome: 'interrupted', held, sent })
    const cut = await run(
      sent.length - 1,
      then(({ line }) => (line.intercept = drop)),
    )
    expect(cut).toMatchObject({ outcome: 'interrupted', session: 'signed-in', held, sent })
  })

  test('sends no nonsense, and fails for a named reason, whatever the reads give', async () => {
    for (const [reply, fault] of odd) {
      const { device, simulator, line } = await intercepted()
      const write = await settle(prepare(device))
      simulator.requests.length = 0
      line.intercept = (operation, forward) => (isRead(operation) ? fault(operation, forward) : forward())
      const error = await settle(write()).then(
        () => undefined,
        (thrown: DeviceError) => thrown,
      )
      expect.soft(error?.cause, reply).toBeUndefined()
      expect.soft(nonsense(simulator.requests.map(({ query, body }) => [query, body])), reply).toEqual([])
    }
  })
})

const file = (name: string, content: BlobPart) => new File([content], name)

/** An input for each command that takes one. */
const INPUTS: Record<string, (device: Device) => unknown> = {
  blockTerminal: () => ({ mac: '02:A4:00:00:00:13', blocked: true }),
  changePassword: () => ({ oldPassword: 'admin', newPassword: 'secret', repeatedPassword: 'secret' }),
  formatDisk: () => ({ disk: 'sda1' }),
  joinCloud: () => ({ mode: 'login', username: 'demo', password: 'demo' }),
  localUpgrade: () => ({ file: file('fw-3.0.0.bin', 'a firmware image, version 3') }),
  mountDisk: () => ({ disk: 'mmcblk0p1' }),
  pairMeshNode: async (device) => void (await device.update(kit.meshSwitch, { enabled: true })),
  remoteUpgrade: () => ({ url: 'https://example.com/fw-3.0.0.bin' }),
  restoreBackup: async (device) => ({ file: file('a.tgz', await device.run(kit.createBackup, undefined)) }),
  runDiagnostic: () => ({ host: 'example.com' }),
  testDisk: () => ({ disk: 'sda1' }),
  unmountDisk: () => ({ disk: 'sda1' }),
}

const commands = resources.filter(([, { kind }]) => kind === 'command') as [string, Command<unknown, unknown>][]

describe.each(commands)('the command %s', (id, command) => {
  const prepare: Prepare = async (device) => {
    const input = await INPUTS[id]?.(device)
    return () => device.run(command, input)
  }

  /** A restart is left to its watch, and an effect that can be read is read. Otherwise nobody knows. */
  const isProved = command.shownBy || command.newPassword
  function afterLostReply(kind: string, acted: boolean) {
    if (command.restart || (isProved && acted)) return 'done'
    return command.harmless || isProved ? kind : 'interrupted'
  }

  test('is sent once, and claims no more than it knows', async () => {
    const clean = await attempt(prepare)
    expect([clean.outcome, clean.sent.length > 0]).toEqual(['done', true])

    for (const [step, operation] of clean.sent.entries()) {
      const isUpload = step < clean.sent.length - 1
      const cases = lostReplies.flatMap(([reply, fault, kind]) =>
        [false, true].map((acted): [string, Interceptor, string] => [
          `${reply}, ${acted ? 'acted on' : 'not acted on'}`,
          (acted ? afterActing : beforeActing)(fault),
          isUpload ? kind : afterLostReply(kind, acted),
        ]),
      )
      cases.push(
        ['an ended sign-in', answer('{"code":"-1"}'), 'unauthorized'],
        ['a refusal', answer('{"code":"-4"}'), 'rejected'],
      )
      cases.push(['an error without a code', answer('{"error":"Permission denied"}'), 'rejected'])
      if (!command.harmless)
        cases.push(['an empty object', answer('{}'), isUpload ? 'malformed' : afterLostReply('malformed', false)])
      if (isProved) {
        cases.push(['"1" without acting', answer('{"code":"1"}'), 'not-saved'])
        cases.push([
          'a copy that is refused',
          afterActing(answer('{"code":"-4"}')),
          id === 'pairMeshNode' ? 'rejected' : 'done',
        ])
      }

      for (const [fault, intercept, expected] of cases) {
        // An archive that is cut short cannot be told from a whole one.
        if (id === 'createBackup' && fault === 'cut JSON, acted on') continue
        // Ten minutes without a reply outlast the token, so nothing can be read back.
        if (id === 'formatDisk' && fault.startsWith('no reply')) continue
        const { outcome, sent, device } = await attempt(prepare, step, () => intercept)
        const waiting = command.restart && expected === 'done' ? 'waiting' : undefined
        expect
          .soft([outcome, sent, device.operation.get()?.state], `${fault}, at ${operation}`)
          .toEqual([expected, clean.sent.slice(0, step + 1), waiting])
        device.dismissOperation()
      }
    }
  })

  test('gives a sane result, or fails for a named reason, whatever it is told', async () => {
    for (const [reply, fault] of id === 'createBackup' ? [] : odd) {
      const { device, line } = await intercepted()
      const run = await settle(prepare(device))
      line.intercept = fault
      const result = await settle(run()).catch((error: DeviceError) => error.cause && 'undefined')
      expect.soft(nonsense(result), reply).toEqual([])
      device.dismissOperation()
    }
  })
})
