import { expect, test } from 'vitest'
import type { Source } from '../src/device'
import { settle } from './connect'
import { connectOpenwrt } from './openwrt'

// The tests that most features' OpenWrt bindings need. Each feature gives its own cases.

export const connectUntidy = () => connectOpenwrt({ configuration: 'untidy' })

/** Drops the file and the prefix from the sections that the console names. */
export const short = (lines: string[]) => lines.map((line) => line.replace(/^(-?)\w+\.console_/, '$1'))

export const commandsOf = ({ requests }) =>
  requests
    .flat()
    .flatMap(({ operation, args }) => (operation === 'file.exec' ? [args.command, ...args.params].join(' ') : []))

export const firmwareImage = (name = 'openwrt-25.12.0.bin') => new File(['x'.repeat(100)], name)

export function testUntidyReading(resource: Source, expected: object) {
  test(`${resource.id} of the untidy router`, async () => {
    const { device } = await connectUntidy()
    expect(await settle(device.read(resource))).toMatchObject(expected)
  })
}

type Save = [change: object, changedOptions: string[]]

export function testSaves(resource: Source, saves: { default?: Save[]; untidy?: Save[] }) {
  for (const [configuration, cases] of Object.entries(saves))
    test.each(cases)(
      `${resource.id} %j changes these options of the ${configuration} router and no others`,
      async (change, expected) => {
        const { device, changes } = await connectOpenwrt({ configuration })
        await settle(device.update(resource, change))
        expect(changes()).toEqual(expected)
      },
    )
}

export function testRefusedSave(resource: Source, change: object, problems: object) {
  test(`${resource.id} ${JSON.stringify(change)} would break a service, and is refused`, async () => {
    const { device, changes } = await connectOpenwrt()
    await expect(settle(device.update(resource, change))).rejects.toMatchObject({ kind: 'invalid', problems })
    expect(changes()).toEqual([])
  })
}

export function testNewRow(list: Source, fields: object, expected: string[]) {
  test(`a new row of ${list.id} is one named section, and removing it leaves the files as they were`, async () => {
    const { device, changes, simulator } = await connectUntidy()
    const files = { ...simulator.files }
    const rows = await settle(device.add(list, fields))
    expect(short(changes())).toEqual(expected)
    await settle(device.remove(list, rows.at(-1)))
    expect(simulator.files).toEqual(files)
  })
}

export function testEditedRow(list: Source, match: object, change: object, expected: string[]) {
  test(`an edit of ${list.id} changes its options and no others`, async () => {
    const { device, changes } = await connectUntidy()
    const row = (await settle(device.read(list))).find((other) =>
      Object.entries(match).every(([key, value]) => other[key] === value),
    )
    await settle(device.edit(list, row, change))
    expect(changes()).toEqual(expected)
  })
}

export function testRefusedRow(list: Source, fields: object, problems: object) {
  test(`${list.id} ${JSON.stringify(fields)} would break or open the firewall, and is refused`, async () => {
    const { device, changes } = await connectUntidy()
    await expect(settle(device.add(list, fields))).rejects.toMatchObject({ problems })
    expect(changes()).toEqual([])
  })
}

export function testReadOnlyRule(list: Source, { from, to, name }: { from: string; to: string; name: string }) {
  test(`a rule that fw4 reads otherwise than the form would show is read-only: ${JSON.stringify(to)}`, async () => {
    const { device, editFile } = await connectUntidy()
    editFile('firewall', from, to)
    expect((await settle(device.read(list))).map(({ details }) => details).join()).toContain(name)
  })
}

/** The outcome of a save that is left running. */
export const outcomeOf = (save: Promise<unknown>) =>
  save.then(
    () => 'saved',
    (error) => error.kind,
  )
