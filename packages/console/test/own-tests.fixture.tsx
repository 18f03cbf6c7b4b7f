// A user's tests of what jsdom and happy-dom lack. kit.packed.test.ts runs them in both, outside the checkout.
import { BackupSettings, Dashboard, DeviceStatus, SignInGate, systemInfo, UpgradeSettings } from '@router/console-kit'
import { TrafficChart } from '@router/console-kit/chart'
import { UpnpSettings, upnpFeature } from '@router/console-kit/features/upnp'
import { de } from '@router/console-kit/locales/de'
import { renderConnected } from '@router/console-kit/testing'
import { fireEvent, screen } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

function choose(file: File) {
  const input = document.querySelector('[type=file]') as HTMLElement
  fireEvent.change(input, { target: { files: [file] } })
}

async function press(name: RegExp, advance: () => Promise<void>) {
  fireEvent.click(screen.getAllByRole('button', { name }).at(-1) as HTMLElement)
  await advance()
}

describe.each(['webapi', 'openwrt'] as const)('on %s', (backend) => {
  const options = { backend, simulator: { restartMs: 5000 } }

  async function upgradeWith(content: string) {
    const view = await renderConnected(<UpgradeSettings />, options)
    choose(new File([content.repeat(9)], 'fw-30.0.0.bin'))
    await press(/^Upgrade/, view.advance)
    await press(/^Upgrade/, view.advance)
    await view.advance(1000)
    return view
  }

  test('a firmware file arrives with its name', async () => {
    const { device, advance, settle } = await upgradeWith('firmware')
    expect(device.operation.get()).toMatchObject({ kind: 'upgrade', state: 'waiting' })
    await advance(30_000)
    await settle(device.signIn({ username: backend === 'openwrt' ? 'root' : 'admin', password: 'admin' }))
    expect((await settle(device.read(systemInfo))).firmwareVersion).toContain('30.0.0')
  })

  test('and with its bytes, so a corrupt one is refused', async () => {
    const { device } = await upgradeWith('corrupt')
    expect(device.operation.get()).toBeUndefined()
    expect(document.querySelector('[type=file]')?.getAttribute('aria-invalid')).toBe('true')
  })

  test('a backup downloads without leaving the page, and restores', async () => {
    const { device, advance } = await renderConnected(<BackupSettings />, options)
    const [createUrl, { href }] = [vi.spyOn(URL, 'createObjectURL'), location]
    await press(/^Download/, advance)
    expect(location.href).toBe(href)
    choose(new File([createUrl.mock.lastCall?.[0] as Blob], 'backup.tar.gz'))
    await press(/^Restore/, advance)
    await press(/^Restore/, advance)
    await advance(1000)
    expect(device.operation.get()).toMatchObject({ kind: 'restore' })
  })
})

test('the chart draws, in the scheme of the system', async () => {
  const { advance, container } = await renderConnected(<Dashboard chart={TrafficChart} />, { colorScheme: 'system' })
  await advance(10_000)
  expect(container.querySelector('.line-graph-path')).toBeTruthy()
})

test('a pack gets its rights, and its first reads arrive on a clock that stands still', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  await renderConnected(<UpnpSettings />, {
    backend: 'openwrt',
    simulator: { packages: ['upnp'] },
    features: [upnpFeature],
  })
  expect(screen.getAllByRole('switch')).not.toHaveLength(0)
})

test('findBy waits for a slow router', async () => {
  const content = (
    <SignInGate>
      <DeviceStatus />
    </SignInGate>
  )
  await renderConnected(content, { locale: 'de', strings: de, simulator: { faults: { slowMs: 300 } } })
  expect(await screen.findAllByText(/^\d+\s%$/, {}, { timeout: 10_000 })).toHaveLength(2)
})

test('the last test has left nothing behind', () => {
  expect([vi.isFakeTimers(), document.body.innerHTML]).toEqual([false, ''])
})
