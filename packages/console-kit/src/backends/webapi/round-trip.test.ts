import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { intercepted } from '../../../test/intercept'
import { allSettings, cleaned, collections, MODELS, type Values } from '../../../test/models'
import { changePassword, joinCloud, natAcceleration } from '../../device'

// Shrinking would replay saves on a router that has moved on.
const seeded = { seed: 1, numRuns: 12, endOnFailure: true }
const modelOf = (id: string) => fc.record({ ...MODELS[id] })

test('every resource that can be written has a model here', () =>
  expect(Object.keys(MODELS).sort()).toEqual([...allSettings, ...collections].map(([id]) => id).sort()))

describe.each(['json', 'form'] as const)('with %s bodies', (encoding) => {
  async function connect() {
    const connection = await intercepted({ wire: { encoding } })
    // It would rule QoS out.
    await connection.device.update(natAcceleration, { enabled: false })
    return connection
  }

  test.each(allSettings)('any valid %s is read as it was saved', async (id, settings) => {
    const { device } = await connect()
    const survives = fc.asyncProperty(modelOf(id), async (draft) => {
      const value = await cleaned(device, settings, draft)
      fc.pre(!!value)
      await device.update(settings, value)
      expect(await device.read(settings)).toMatchObject(value)
    })
    await settle(fc.assert(survives, seeded))
  })

  test.each(collections)('any valid row of %s is added, changed and removed', async (id, collection) => {
    const { device } = await connect()
    const others = await device.read(collection)
    const survives = fc.asyncProperty(modelOf(id), modelOf(id), async (...drafts) => {
      const [first, second] = await Promise.all(drafts.map((draft) => cleaned(device, collection, draft, others)))
      fc.pre(!!first && !!second)
      const added = await device.add(collection, first)
      expect(added).toMatchObject([...others, first])
      const edited = await device.edit(collection, added.at(-1) ?? { id: '' }, second)
      expect(edited).toMatchObject([...others, second])
      expect(await device.remove(collection, edited.at(-1) ?? { id: '' })).toEqual(others)
    })
    await settle(fc.assert(survives, seeded))
  })

  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))
  const ASCII = [printable.slice(0, 48), printable.slice(48), ' %20+%2B ', 'null    ', '00000000', '&op=reset']
  const secrets = fc.string({ unit: 'grapheme-ascii', minLength: 8, maxLength: 63 })
  const withExamples = { ...seeded, examples: ASCII.map((secret): [string] => [secret]) }

  // OpenVPN has a login on OpenWrt only.
  test.each(allSettings.filter(([id, { secrets }]) => secrets?.includes('password') && id !== 'openVpnClient'))(
    'every printable character survives in the password of %s, and in a later save',
    async (id, settings) => {
      const { device } = await connect()
      const drafts = fc.sample(modelOf(id), { seed: 1, numRuns: 30 })
      const values = await Promise.all(drafts.map((draft) => cleaned(device, settings, draft)))
      const [first, second] = values.filter((value) => value?.password) as [Values, Values]
      const { password: _, ...rest } = second
      const survives = fc.asyncProperty(secrets, async (password) => {
        await device.update(settings, { ...first, password })
        expect(await device.update(settings, rest)).toHaveProperty('password', password)
      })
      await settle(fc.assert(survives, withExamples))
    },
  )

  test("every printable character survives in the administrator's and the cloud's password", async () => {
    const { device, simulator } = await connect()
    let oldPassword = 'admin'
    let accounts = 0
    const survives = fc.asyncProperty(secrets, async (password) => {
      await device.run(changePassword, { oldPassword, newPassword: password, repeatedPassword: password })
      // This one travels in the query, the others in a body.
      await device.signIn({ username: 'admin', password })
      oldPassword = password
      await device.run(joinCloud, { mode: 'register', username: `user${accounts++}`, password })
      expect(simulator.requests.findLast(({ body }) => body?.action)?.body).toHaveProperty('password', password)
    })
    await settle(fc.assert(survives, { ...withExamples, examples: [...withExamples.examples, ['pässwörd €😀']] }))
  })
})
