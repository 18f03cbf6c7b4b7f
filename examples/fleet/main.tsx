import * as Kit from '@router/console-kit'
import { type FleetRow, FleetTable } from '@router/console-kit/fleet'
import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { fleet, release } from './fleet'
import { findDrift, type Job, type Outcome, pushKey, rollOut } from './jobs'
import { Shop } from './shop'

const schema = { id: 'key', blank: { key: '' }, secrets: ['key'], rules: () => ({ key: Kit.parseWifiPassword }) }
const upgrade = { action: 'Upgrade all', text: 'One router restarts first, then ten, then the rest.' }

function Shops() {
  const [shop, setShop] = useState<FleetRow>()
  const [asking, setAsking] = useState<'key' | 'rollout'>()
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({})
  const dismiss = () => setAsking(undefined)
  const job = Kit.useAction(async (start: Job, { signal }) => {
    dismiss()
    setOutcomes({})
    for await (const [name, outcome] of start(signal)) setOutcomes((known) => ({ ...known, [name]: outcome }))
  })
  const form = Kit.useForm<{ key: string }, void, void>({ schema, onSubmit: ({ key }) => void job.run(pushKey(key)) })
  const texts = Object.values(outcomes).map(({ text }) => text)
  const tally = [...new Set(texts)].map((text) => `${text}: ${texts.filter((other) => other === text).length}`)
  const textOf = ({ id }: FleetRow) => outcomes[id]?.text
  const badgeOf = (row: FleetRow) => textOf(row) && <Kit.Badge tone={outcomes[row.id]?.tone}>{textOf(row)}</Kit.Badge>
  const buttons = (
    <Kit.Inline>
      <Kit.Button onClick={() => job.run(findDrift)}>Find drift</Kit.Button>
      <Kit.Button onClick={() => setAsking('key')}>Push a WiFi key</Kit.Button>
      <Kit.Button onClick={() => setAsking('rollout')}>Roll out {release.version}</Kit.Button>
    </Kit.Inline>
  )
  const stop = job.status === 'running' && <Kit.Button onClick={job.cancel}>Stop</Kit.Button>
  const total = fleet.routers.length

  return (
    <Kit.Card title="Shops" description={tally.join(' · ') || `${total} routers`} actions={stop || buttons}>
      {stop && <Kit.Meter progress label="Job" percent={(100 * texts.length) / total} />}
      <FleetTable fleet={fleet} onOpen={setShop} columns={[['Last job', textOf, badgeOf]]} />
      {shop && <Shop {...shop} onClose={() => setShop(undefined)} />}
      {asking === 'rollout' && <Kit.ConfirmDialog {...upgrade} onConfirm={() => job.run(rollOut)} onCancel={dismiss} />}
      {asking === 'key' && (
        <Kit.Dialog title="Push a WiFi key" onClose={dismiss}>
          <Kit.Form form={form} submitLabel="Change it everywhere" success={false} onCancel={dismiss}>
            <Kit.SecretField {...form.field('key')} label="New key" hint="Everyone on 2.4 GHz must join again." />
          </Kit.Form>
        </Kit.Dialog>
      )}
    </Kit.Card>
  )
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <Kit.KitProvider>
    <Shops />
  </Kit.KitProvider>,
)
