import { type AclRule, AclTable, aclRules, type Row } from '@router/console-kit'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { inGerman, succeed, unreachable } from './support'

const rules: Row<AclRule>[] = [
  { ...aclRules.blank, id: 'a', priority: 10, sourceAddress: '192.168.1.104', targetPort: '6881-6999' },
  {
    ...aclRules.blank,
    id: 'b',
    priority: 20,
    enabled: false,
    action: 'drop',
    protocol: 'all',
    targetAddress: '198.51.100.0/24',
  },
  { ...aclRules.blank, id: 'c', priority: 30, readOnly: true, action: 'accept', direction: 'input', targetPort: '22' },
]

export default {
  title: 'Views/AclTable',
  component: AclTable,
  args: { rules, onAdd: succeed, onUpdate: succeed, onRemove: succeed },
} satisfies Meta<typeof AclTable>

type Story = StoryObj<typeof AclTable>

export const Loaded: Story = {
  render: function Editing(args) {
    const [rows, setRows] = useState(args.rules ?? [])
    return (
      <AclTable
        rules={rows}
        onAdd={(rule) => setRows([...rows, { ...rule, id: `${Date.now()}` }])}
        onUpdate={({ id }, changes) => setRows(rows.map((row) => (row.id === id ? { ...row, ...changes } : row)))}
        onRemove={({ id }) => setRows(rows.filter((row) => row.id !== id))}
      />
    )
  },
}
export const Empty: Story = { ...Loaded, args: { rules: [] } }
export const Loading: Story = { args: { rules: undefined } }
export const Failed: Story = { args: { rules: undefined, error: unreachable, refresh: succeed } }
export const German: Story = { ...Loaded, ...inGerman }
