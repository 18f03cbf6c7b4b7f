import { type Wifi, WifiForm } from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { fail, inGerman, succeed, unreachable } from './support'

const value: Wifi = {
  enabled: true,
  ssid: 'Shop',
  hidden: false,
  encryption: 'wpa2',
  password: 'correct-horse',
  bandwidthMhz: 80,
  country: 'DE',
  channel: 36,
  workMode: '11n',
  fragmentationBytes: 2346,
  rtsBytes: 2347,
  wmm: true,
  isolated: false,
  macFilter: 'off',
  macList: [],
}

export default {
  title: 'Views/WifiForm',
  component: WifiForm,
  args: { band: '5g', value, onSave: succeed },
} satisfies Meta<typeof WifiForm>

type Story = StoryObj<typeof WifiForm>

export const Loaded: Story = {
  render: function Saving(args) {
    const [saved, setSaved] = useState<Partial<Wifi>>({})
    const onSave = (changes: Partial<Wifi>) => succeed().then(() => setSaved({ ...saved, ...changes }))
    return <WifiForm {...args} value={{ ...args.value, ...saved }} onSave={onSave} />
  },
}
export const Loading: Story = { args: { value: undefined } }
export const Failed: Story = { args: { value: undefined, error: unreachable, refresh: succeed } }
export const Stale: Story = { args: { error: unreachable, refresh: succeed } }
export const SaveRefused: Story = { args: { onSave: fail } }
export const HiddenAndLockedFields: Story = { args: { fields: { ssid: 'locked', macFilter: 'hidden' } } }
export const German: Story = { ...Loaded, ...inGerman }
