import { expect, test } from 'vitest'
import { aclOf } from './grants'

test('a file under /var is also granted where the link leads', () => {
  const { read } = aclOf([{ rpcd: { read: { file: { '/var/run/gps.json': ['read'] } } } }])
  expect(read.file).toMatchObject({ '/var/run/gps.json': ['read'], '/tmp/run/gps.json': ['read'] })
})

test("a right on a command line brings the bus's method, once", () => {
  const exec = { file: { '/bin/true': ['exec'] } }
  const whoMayExec = (rpcd) => {
    const acl = aclOf([{ rpcd }])
    return ['read', 'write'].filter((side) => acl[side].ubus.file.includes('exec'))
  }
  expect([{}, { write: exec }, { read: exec, write: exec }].map(whoMayExec)).toEqual([[], ['write'], ['read']])
})
