import * as Kit from '@router/console-kit'
import { type ApplicablePlan, applyPlan, planConfig } from '@router/console-kit/config'
import { useState } from 'react'
import { golden } from './fleet'

/** One router: its load, its drift and its WiFi. */
export function Shop({ id, device, onClose }: { id: string; device: Kit.Device; onClose(): void }) {
  const [plan, setPlan] = useState<ApplicablePlan>()
  const compare = () => planConfig(device, golden).then(setPlan)
  async function mend() {
    const failure = plan && (await applyPlan(device, plan)).steps.find(({ error }) => error)
    await compare()
    if (failure) throw failure.error
  }
  return (
    <Kit.Dialog title={id} wide onClose={onClose}>
      <Kit.DeviceProvider device={device}>
        <Kit.DeviceStatus />
        <Kit.Card title="Golden config">
          {plan && <Kit.ConfigDiff plan={plan} />}
          <Kit.ActionButton run={plan?.steps.length ? mend : compare} success={false}>
            {plan?.steps.length ? 'Apply' : 'Compare'}
          </Kit.ActionButton>
        </Kit.Card>
        <Kit.WifiSettings band="2.4g" />
      </Kit.DeviceProvider>
      <Kit.Button onClick={onClose}>Close</Kit.Button>
    </Kit.Dialog>
  )
}
