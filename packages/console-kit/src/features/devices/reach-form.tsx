import type { ReactNode } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { TextField } from '../../forms/fields/text-field'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { lanAddressing } from '../../model/interfaces'
import { isInNetwork, isPrivateAddress } from '../../model/parsers/ip'
import { parsePortRange } from '../../model/parsers/port'
import { cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Schema } from '../../model/schema'
import { Button } from '../../ui/button'
import { Inline } from '../../ui/layout'
import { messages as uiMessages } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { useUplink } from '../dashboard/uplink'
import { messages as forwardMessages } from '../port-forwards/messages/en'
import { portForwards } from '../port-forwards/model'
import { messages as uplinkMessages } from '../private-uplink/messages/en'
import { JobForm, type JobProps } from './job-form'
import { makeReachable } from './jobs'
import { messages } from './messages/en'

// Xbox Live and PlayStation Network; RTSP; HTTP and HTTPS.
const PORTS = { game: '3074, 3478-3480', camera: '554', web: '80, 443', own: '' }

type Purpose = keyof typeof PORTS

// Each is a save of its own.
const MAX_FORWARDS = 10

function parsePorts(input: unknown): string {
  const entries =
    cleanText(input)
      .replace(/\s*([-:–])\s*/g, '$1')
      .match(/[^\s,;、]+/g) ?? refuse('required')
  const ports = [...new Set(entries.map(parsePortRange))]
  return ports.length > MAX_FORWARDS ? refuse('tooMany') : ports.join(', ')
}

const schema: Schema<{ purpose: Purpose; ports: string }> = {
  id: portForwards.id,
  rules: () => ({ ports: parsePorts }),
}

/** Opens a device to the internet for a purpose, or says why that cannot work. */
export function ReachForm({ terminal, onDone }: JobProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const forwards = useMessages(forwardMessages)
  const uplink = useMessages(uplinkMessages)
  const router = useDevice()
  const { online, address } = useUplink()
  const otherNetworks = useResource(lanAddressing).value?.otherNetworks
  const obstacle =
    (online === false && t.noInternet()) ||
    (address && isPrivateAddress(address) && uplink.unreachable({ address })) ||
    (otherNetworks?.some((network) => isInNetwork(`${terminal.address}`, network)) && t.otherNetwork())

  if (obstacle)
    return (
      <>
        <Notice tone="warning">{obstacle}</Notice>
        <Inline>
          <Button onClick={onDone}>{ui.cancel()}</Button>
        </Inline>
      </>
    )
  return (
    <JobForm
      schema={schema}
      start={{ purpose: 'game', ports: PORTS.game }}
      submitLabel={t.makeReachable()}
      onSave={({ purpose, ports }) =>
        makeReachable(
          router,
          terminal,
          ports.split(', '),
          purpose === 'camera' || purpose === 'web' ? 'tcp' : 'tcp+udp',
        )
      }
      onDone={onDone}
    >
      {(form) => (
        <>
          <SelectField<Purpose>
            {...form.field('purpose')}
            label={t.purpose()}
            options={[
              ['game', t.game()],
              ['camera', t.camera()],
              ['web', t.web()],
              ['own', t.ownPorts()],
            ]}
            onChange={(purpose) => form.set({ purpose, ports: PORTS[purpose] })}
          />
          <TextField
            {...form.field('ports')}
            label={t.ports()}
            placeholder={PORTS.game}
            hint={t.exposed()}
            explain={{ overlap: ({ name }) => forwards.overlap({ name: `${name}` }), tooMany: t.tooManyPorts() }}
          />
        </>
      )}
    </JobForm>
  )
}
