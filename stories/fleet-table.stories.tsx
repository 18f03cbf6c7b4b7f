import { createFleet, FleetTable, type FleetTableProps } from '@router/console-kit/fleet'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type Faults } from '@router/simulator'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'

const FAULTS: Record<string, Faults> = { Leeds: {}, York: {}, Bath: { drop: 'before' }, Hull: { html: true } }

function openFleet() {
  const sites = Object.entries(FAULTS).map(([name, faults]) => {
    const { fetch } = createSimulator({ faults })
    return { name, url: '/cgi-bin', backend: webapi, fetch }
  })
  return createFleet({ sites, credentials: { username: 'admin', password: 'admin' } })
}

function OverSimulators(props: FleetTableProps) {
  const [fleet] = useState(openFleet)
  return <FleetTable {...props} fleet={fleet} />
}

export default {
  title: 'Views/FleetTable',
  component: FleetTable,
  render: (props) => <OverSimulators {...props} />,
} satisfies Meta<typeof FleetTable>

type Story = StoryObj<typeof FleetTable>

export const Live: Story = {}
export const FewColumns: Story = { args: { readings: ['firmware'], onOpen() {} } }
