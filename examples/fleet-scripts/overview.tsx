import { type Fleet, FleetTable, useFleet } from '@router/console-kit/fleet'

export function Overview({ fleet }: { fleet: Fleet }) {
  const down = useFleet(fleet).filter(({ status }) => status === 'unreachable')
  return (
    <>
      <p>{down.length} known to be down</p>
      <FleetTable fleet={fleet} readings={['firmware', 'cpu']} columns={[['URL', ({ site }) => site.url]]} />
    </>
  )
}
