import { createSimulator } from '@router/simulator'
import { expect, test } from 'vitest'
import { reportedOperations } from '../../test/reported-operations'
import { resources } from '../../test/resources'
import { sessionOperations } from '../backends/webapi/backend'
import type { Table } from '../backends/webapi/binding'
import type { Operation } from '../backends/webapi/operation'
import { bindings } from './webapi-bindings'

const operationsOf = (part: Operation | Table | undefined): Operation[] =>
  !part ? [] : 'method' in part ? [part] : [part.read, part.write, ...(part.parts ?? [])].flatMap(operationsOf)

const operations = [...Object.values(bindings), ...Object.values(sessionOperations)].flatMap(operationsOf)
const namesOf = (list: Operation[]) => [...new Set(list.map(({ name }) => name))].sort()

const SPECIFIED =
  'login logout get_system_status get_web_msg long_link reboot reset change_password get_wan_config get_lan_config get_pppoe_status'

test('every binding says what it sends', () =>
  expect(Object.keys(bindings).filter((id) => !operationsOf(bindings[id]).length)).toEqual([]))

test('an operation that no device is reported to answer is graded as assumed', () => {
  expect(reportedOperations).toHaveLength(158)
  const unreported = operations.filter(({ name }) => !reportedOperations.includes(name))
  expect(namesOf(unreported.filter(({ grade }) => grade !== 'assumed'))).toEqual([])
})

test("only the specification's own operations are graded as such", () =>
  expect(SPECIFIED.split(' ')).toEqual(
    expect.arrayContaining(namesOf(operations.filter(({ grade }) => grade === 'spec'))),
  ))

test('set_disk, which is reported to delete files, is never sent', () =>
  expect(namesOf(operations)).not.toContain('set_disk'))

test('the simulator knows every operation', async () => {
  const { fetch } = createSimulator()
  const unknown: string[] = []
  for (const name of namesOf(operations)) {
    // A known operation refuses the token before it does anything.
    const { code } = await (await fetch(`/cgi-bin/webapi?op=${name}&access_token=dead`)).json()
    if (code === '-5') unknown.push(name)
  }
  expect(unknown).toEqual([])
})

test('a resource is exported under its id', () =>
  expect(resources.map(([, { id }]) => id)).toEqual(resources.map(([name]) => name)))

test('resources and bindings pair up by name', () =>
  expect(Object.keys(bindings).sort()).toEqual(resources.map(([name]) => name).sort()))
