import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  Inline,
  Meter,
  Notice,
  SecretField,
  SelectField,
  Stack,
  SwitchField,
  TextField,
} from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { inGerman } from './support'

export default {
  title: 'UI parts',
  component: Button,
  subcomponents: { Card, Notice, Badge, Meter, ConfirmDialog, TextField, SelectField },
} as Meta

const TONES = [undefined, 'good', 'warning', 'danger'] as const

export const Buttons: StoryObj = {
  render: () => (
    <Inline>
      <Button tone="primary">Primary</Button>
      <Button>Plain</Button>
      <Button tone="danger">Danger</Button>
      <Button tone="quiet">Quiet</Button>
      <Button busy>Busy</Button>
      <Button disabled>Disabled</Button>
    </Inline>
  ),
}

export const States: StoryObj = {
  render: () => (
    <Card title="Card" description="Notices, badges and a meter.">
      {TONES.map((tone) => (
        <Notice key={`${tone}`} tone={tone} action={<Badge tone={tone}>{tone ?? 'neutral'}</Badge>}>
          A notice
        </Notice>
      ))}
      <Meter label="Disk" percent={62} />
    </Card>
  ),
}

export const Fields: StoryObj = {
  render: function Typing() {
    const [text, setText] = useState('correct-horse')
    const [on, setOn] = useState(true)
    return (
      <Stack>
        <TextField label="Text" hint="A hint" value={text} onChange={setText} />
        <TextField label="With a problem" problem={{ code: 'netmask' }} value={text} onChange={setText} />
        <TextField label="Disabled" disabled value={text} onChange={setText} />
        <SecretField label="Secret" value={text} onChange={setText} />
        <SelectField label="Select" options={[['other', 'Another value']]} value={text} onChange={setText} />
        <SwitchField label="Switch" value={on} onChange={setOn} />
      </Stack>
    )
  },
}
export const FieldsInGerman: StoryObj = { ...Fields, ...inGerman }

export const Confirmation: StoryObj = {
  render: function Asking() {
    const [open, setOpen] = useState(false)
    const close = () => setOpen(false)
    return (
      <>
        <Button onClick={() => setOpen(true)}>Reboot</Button>
        {open && (
          <ConfirmDialog
            action="Reboot"
            text="Every terminal will be offline for a minute."
            onConfirm={close}
            onCancel={close}
          />
        )}
      </>
    )
  },
}
