import { SignalBars } from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default { title: 'Views/SignalBars', component: SignalBars } satisfies Meta<typeof SignalBars>

type Story = StoryObj<typeof SignalBars>

export const Strong: Story = { args: { dbm: -55 } }
export const Weak: Story = { args: { dbm: -95 } }
export const Percent: Story = { args: { percent: 64 } }
export const Unknown: Story = {}
