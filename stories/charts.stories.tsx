import { LightChart } from '@router/console-kit'
import { TrafficChart } from '@router/console-kit/chart'
import type { Meta, StoryObj } from '@storybook/react-vite'

const samples = Array.from({ length: 40 }, (_, step) => ({
  time: Date.UTC(2026, 0, 1) + step * 3000,
  downBytesPerSecond: 1_500_000 + 900_000 * Math.sin(step / 3),
  upBytesPerSecond: 300_000 + 200_000 * Math.cos(step / 2),
}))

export default { title: 'Views/Charts', component: LightChart, args: { samples } } satisfies Meta<typeof LightChart>

type Story = StoryObj<typeof LightChart>

export const Light: Story = {}
export const LightWithoutSamples: Story = { args: { samples: [] } }
export const Frappe: Story = { render: (args) => <TrafficChart {...args} /> }
export const FrappeWithoutSamples: Story = { ...Frappe, args: { samples: [] } }
