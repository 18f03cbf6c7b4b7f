import { act } from '@testing-library/react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { TrafficChart } from '../src/chart'
import * as kit from '../src/index'
import { de } from '../src/locales/de'
import { createTheme } from '../src/theme'

const { KitProvider } = kit
const wifi = { enabled: true, ssid: 'Shop', encryption: 'wpa2', password: 'correct-horse', channel: 6, country: 'DE' }
const ignore = () => {}

test('views render on a server and hydrate without warnings', async () => {
  const page = (
    <KitProvider locale="de" strings={de} theme={createTheme({ colors: { accent: '#6d28d9' } })} colorScheme="system">
      <kit.SignalBars dbm={-71} />
      <kit.StatusCards status={{ cpuPercent: 12, loadAverage: [0.5] }} />
      <kit.WifiForm band="2.4g" value={wifi} onSave={ignore} />
      <kit.AclTable
        rules={[{ id: 'a', enabled: true, priority: 1 }]}
        onAdd={ignore}
        onUpdate={ignore}
        onRemove={ignore}
      />
      <kit.UpgradePanel currentVersion="1.0" onLocalUpgrade={ignore} />
      <kit.LightChart samples={[{ time: 0, downBytesPerSecond: 2048, upBytesPerSecond: 0 }]} />
      <TrafficChart samples={[]} />
    </KitProvider>
  )
  const complaints = vi.spyOn(console, 'error')
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(page)
  expect(container.textContent).toContain('CPU-Auslastung')
  const onRecoverableError = vi.fn()
  const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }))
  expect([complaints.mock.calls, onRecoverableError.mock.calls]).toEqual([[], []])
  act(() => root.unmount())
  container.remove()
})
