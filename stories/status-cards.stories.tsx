import { StatusCards } from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { inGerman } from './support'

export default { title: 'Views/StatusCards', component: StatusCards } satisfies Meta<typeof StatusCards>

type Story = StoryObj<typeof StatusCards>

export const Loaded: Story = {
  args: { status: { cpuPercent: 12, memoryPercent: 41, loadAverage: [0.21, 0.3, 0.18], terminalCount: 7 } },
}
export const Loading: Story = {}
export const NothingKnown: Story = { args: { status: {} } }
export const German: Story = { ...Loaded, ...inGerman }
