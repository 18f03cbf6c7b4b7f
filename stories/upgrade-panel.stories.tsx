import { type CallOptions, UpgradePanel } from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { fail, inGerman, succeed } from './support'

async function upload(_: unknown, { onProgress, signal }: CallOptions): Promise<void> {
  for (let fraction = 0; fraction <= 1; fraction += 0.125) {
    signal?.throwIfAborted()
    onProgress?.({ phase: 'upload', fraction })
    await succeed()
  }
}

export default {
  title: 'Views/UpgradePanel',
  component: UpgradePanel,
  args: {
    currentVersion: '2.4.1',
    onLocalUpgrade: upload,
    onRemoteUpgrade: succeed,
    onOnlineUpgrade: succeed,
    onCheck: () => ({ available: true, latestVersion: '2.5.0' }),
  },
} satisfies Meta<typeof UpgradePanel>

type Story = StoryObj<typeof UpgradePanel>

export const AllParts: Story = {}
export const LocalOnly: Story = { args: { onRemoteUpgrade: undefined, onCheck: undefined } }
export const AlreadyLatest: Story = {
  args: { onLocalUpgrade: undefined, onRemoteUpgrade: undefined, onCheck: () => ({ available: false }) },
}
export const Refused: Story = { args: { onLocalUpgrade: fail, onRemoteUpgrade: fail, onCheck: fail } }
export const German: Story = inGerman
