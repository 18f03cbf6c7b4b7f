import {
  Badge,
  Button,
  Card,
  DeviceProvider,
  Dialog,
  Facts,
  formatPercent,
  Inline,
  modemSignals,
  SignalBars,
  SignInGate,
  systemStatus,
  useResource,
  WifiSettings,
} from '@router/console-kit'
import { type ReactNode, useState } from 'react'
import type { Site } from './sites'
import { useSignIn } from './use-sign-in'

function SiteCard({ site, onOpen }: { site: Site; onOpen(): void }): ReactNode {
  const signInError = useSignIn(site)
  const { value: status, error = signInError } = useResource(systemStatus)
  const [modem] = useResource(modemSignals).value ?? []
  return (
    <Card title={site.name}>
      <Inline>
        <Button aria-label={`Open ${site.name}`} onClick={onOpen}>
          Open
        </Button>
        <Badge tone={error ? 'danger' : status && 'good'}>{error?.kind ?? (status ? 'online' : 'waiting')}</Badge>
      </Inline>
      <Facts
        items={[
          ['CPU', status?.cpuPercent !== undefined && formatPercent(status.cpuPercent)],
          ['Signal', modem && <SignalBars key="signal" dbm={modem.signal} />],
        ]}
      />
    </Card>
  )
}

export function Fleet({ sites }: { sites: readonly Site[] }): ReactNode {
  const [open, setOpen] = useState<Site>()
  const close = () => setOpen(undefined)
  return (
    <main>
      <h1>Fleet</h1>
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))', gap: 12 }}>
        {sites.map((site) => (
          <DeviceProvider key={site.name} device={site.device}>
            <SiteCard site={site} onOpen={() => setOpen(site)} />
          </DeviceProvider>
        ))}
      </div>
      {open && (
        <Dialog title={open.name} wide onClose={close}>
          <Inline>
            <Button onClick={close}>Back to the fleet</Button>
          </Inline>
          <DeviceProvider device={open.device}>
            <SignInGate>
              <WifiSettings band="2.4g" />
            </SignInGate>
          </DeviceProvider>
        </Dialog>
      )}
    </main>
  )
}
