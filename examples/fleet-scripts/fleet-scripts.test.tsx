import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { rpcdAcl } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator, createSimulator } from '@router/simulator'
import { render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { fakeClock, settle } from '../../packages/console-kit/test/connect'
import { wait } from '../../packages/console-kit/test/render'
import { applyJob } from './apply-job'
import { Overview } from './overview'
import { openShops } from './shops'
import { upgrade } from './upgrade'
import { printVersions } from './versions'

/** Puts simulators in the place of the network. */
function simulate() {
  fakeClock()
  const leeds = createSimulator()
  const york = createOpenwrtSimulator({ acl: rpcdAcl })
  vi.stubGlobal('XMLHttpRequest', undefined)
  vi.stubGlobal('fetch', (url: string, init: RequestInit) => {
    const [, shop, path] = /^https:\/\/routers\.example\/(\w+)(.*)/.exec(url)
    return { leeds, york }[shop].fetch(path, init)
  })
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  return { leeds, printed: () => log.mock.calls.map((words) => words.join(' ')) }
}

test('the page shows these files, and no other code', () => {
  const read = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8')
  const blocks = [...read('../../docs/fleet.md').matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => code)
  const files = readdirSync(import.meta.dirname).filter((name) => /(?<!\.test)\.tsx?$/.test(name))
  expect(blocks.sort()).toEqual(files.map(read).sort())
})

test('a mixed fleet is upgraded, and tells its versions', async () => {
  const { printed } = simulate()
  const fleet = openShops('admin')
  await settle(upgrade(fleet, new File([new Uint8Array(64)], 'fw-30.0.0.bin'), /30\.0\.0/))
  await settle(printVersions(fleet))
  expect(printed()).toEqual([
    'Leeds upgraded',
    'York upgraded',
    'Leeds 30.0.0',
    expect.stringMatching(/^York .*30\.0\.0/),
  ])
})

test('the overview counts what its table has found', async () => {
  const { leeds } = simulate()
  vi.stubGlobal('IntersectionObserver', undefined)
  leeds.faults = { drop: 'before' }
  render(<Overview fleet={openShops('admin')} />)
  await wait(1500)
  expect(screen.getByText('1 known to be down')).toBeTruthy()
  expect(screen.getByRole('row', { name: /^York/ }).textContent).toMatch(/Online.*routers\.example/)
})

test('a job that failed can be repeated, and one that is done changes nothing more', async () => {
  const { leeds } = simulate()
  const config = { version: 1, resources: { aclRules: [{ targetPort: '2323' }] } } as const
  const run = () =>
    settle(applyJob({ url: 'https://routers.example/leeds/cgi-bin', config }, { username: 'admin', password: 'admin' }))
  leeds.faults = { ignoreSaves: true }
  await expect(run()).rejects.toMatchObject({ kind: 'not-saved' })
  leeds.faults = {}
  expect([(await run()).changed, (await run()).changed]).toEqual([1, 0])
})
