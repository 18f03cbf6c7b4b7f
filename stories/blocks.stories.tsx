import {
  ActionButton,
  aclRules,
  Card,
  DataTable,
  domainFilter,
  Facts,
  IpField,
  ListField,
  NumberField,
  RuleList,
  SettingsForm,
  SwitchField,
  useCollection,
  useSettings,
} from '@router/console-kit'
import type { Faults } from '@router/simulator'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { fail, inGerman, OnSimulator, succeed } from './support'

export default {
  title: 'Blocks',
  component: SettingsForm,
  subcomponents: { RuleList, DataTable, Facts, ActionButton },
} as Meta

function Settings(): ReactNode {
  const form = useSettings(domainFilter)
  return (
    <SettingsForm form={form} title="SettingsForm" description="Load, draft, validate, save and read back.">
      <SwitchField {...form.field('enabled')} label="Enable" />
      <ListField {...form.field('domains')} label="Sites" />
    </SettingsForm>
  )
}

function Rules(): ReactNode {
  return (
    <RuleList
      list={useCollection(aclRules)}
      title="RuleList"
      describe={({ id }) => id}
      columns={[
        ['Priority', (rule) => rule.priority],
        ['Source', (rule) => rule.sourceAddress],
      ]}
    >
      {(form) => (
        <>
          <NumberField {...form.field('priority')} label="Priority" />
          <IpField {...form.field('sourceAddress')} label="Source" />
        </>
      )}
    </RuleList>
  )
}

const connected = (Block: () => ReactNode, faults?: Faults): StoryObj => ({
  render: () => (
    <OnSimulator faults={faults}>
      <Block />
    </OnSimulator>
  ),
})

const table = (rowCount: number): StoryObj => ({
  render: () => (
    <Card title="DataTable">
      <DataTable
        label="Terminals"
        rows={Array.from({ length: rowCount }, (_, index) => index + 1)}
        columns={[
          ['Name', (number) => `terminal-${number}`],
          ['IP address', (number) => `192.168.1.${number}`],
        ]}
      />
    </Card>
  ),
})

export const SettingsLoaded = connected(Settings)
export const SettingsLoading = connected(Settings, { slowMs: 10_000 })
export const SettingsFailed = connected(Settings, { html: true })
export const SettingsSaveIgnored = connected(Settings, { ignoreSaves: true })
export const RulesEmpty = connected(Rules)
export const RulesLoading = connected(Rules, { slowMs: 10_000 })
export const RulesFailed = connected(Rules, { drop: 'before' })
export const TablePaged = table(120)
export const TableEmpty = table(0)
export const TableInGerman = { ...table(120), ...inGerman }

export const FactList: StoryObj = {
  render: () => (
    <Facts
      items={[
        ['Model', 'VR-500'],
        ['Version', '2.4.1'],
      ]}
    />
  ),
}

export const ActionSucceeds: StoryObj = {
  render: () => (
    <ActionButton run={succeed} confirm={{ action: 'Format', text: 'Everything on the disk will be erased.' }}>
      Format
    </ActionButton>
  ),
}
export const ActionFails: StoryObj = { render: () => <ActionButton run={fail}>Mount</ActionButton> }
