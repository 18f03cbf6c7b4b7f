import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../../forms/fields/choice-field'
import { IpField } from '../../../forms/fields/network-fields'
import { SecretField } from '../../../forms/fields/secret-field'
import { SelectField } from '../../../forms/fields/select-field'
import { TextField } from '../../../forms/fields/text-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import type { FormState } from '../../../forms/use-form'
import { useResource } from '../../../hooks/use-resource'
import { hasResource } from '../../../host/image-contents'
import { useMessages } from '../../../i18n/use-messages'
import { topology } from '../../../model/interfaces'
import type { Problem } from '../../../model/problem'
import { CarrierFields } from '../../cellular/carrier-fields'
import { messages as cellularMessages } from '../../cellular/messages/en'
import type { CellularConnection } from '../../cellular/model'
import { messages as homeMessages } from '../../dashboard/messages/en'
import { useUplink } from '../../dashboard/uplink'
import { messages as wanMessages } from '../../wan/messages/en'
import type { WanConnection } from '../../wan/model'
import { InternetTest } from './internet-test'
import type { Plan } from './use-plan'

function CableFields({ form }: { form: FormState<WanConnection> }): ReactNode {
  const t = useMessages(wanMessages)
  const label = useMessages(labels)
  return (
    <>
      <SelectField
        {...form.field('protocol')}
        label={label.protocol()}
        options={[
          ['dhcp', `${label.auto()} (DHCP)`],
          ['pppoe', `${label.username()} + ${label.password()} (PPPoE)`],
          ['static', t.static()],
        ]}
      />
      <TextField {...form.field('username')} label={label.username()} />
      <SecretField {...form.field('password')} label={label.password()} />
      <IpField {...form.field('address')} label={label.ip()} explain={{ lanOverlap: t.lanOverlap() }} />
      <IpField {...form.field('netmask')} label={label.netmask()} />
      <IpField {...form.field('gateway')} label={label.gateway()} explain={{ gateway: t.badGateway() }} />
      {(form.draft.protocol === 'static' || form.draft.primaryDns !== form.stored?.primaryDns) && (
        <IpField {...form.field('primaryDns')} label={t.primaryDns()} />
      )}
    </>
  )
}

function SimFields({ form }: { form: FormState<CellularConnection> }): ReactNode {
  const t = useMessages(cellularMessages)
  const label = useMessages(labels)
  const explain = {
    characters: ({ allowed }: Problem) => t.characters({ allowed: `${allowed}` }),
    digits: t.digits({ count: '4–8' }),
  }
  return (
    <>
      <CarrierFields form={form} />
      <TextField {...form.field('apn')} label="APN" placeholder={label.auto()} explain={explain} />
      <SecretField
        {...form.field('pin')}
        label="PIN"
        input={{ inputMode: 'numeric' }}
        explain={explain}
        hint={t.pinWarning()}
      />
    </>
  )
}

/** A router that is online is asked nothing. Otherwise it asks for the cable's or the SIM's settings, whichever is in. */
export function InternetStep({ wan, cellular }: Plan): ReactNode {
  const home = useMessages(homeMessages)
  const { online, modems } = useUplink()
  const hasCable = useResource(topology).value?.ports?.some(({ isWan, connected }) => isWan && connected)
  const [chosen, setChosen] = useState<string>()
  const isSimLikelier = cellular?.dirty || (!wan?.dirty && !hasCable && modems.some(({ simNumber }) => simNumber))
  const way = chosen ?? (cellular && (!wan || isSimLikelier) ? 'sim' : 'cable')

  function choose(next: string) {
    setChosen(next)
    wan?.discard()
    cellular?.discard()
  }

  return (
    <>
      <InternetTest />
      {(online === false || wan?.dirty || cellular?.dirty) && (
        <>
          {hasResource('wanConnection') && (
            <ChoiceField
              absent={!wan || !cellular}
              label={home.internet()}
              value={way}
              onChange={choose}
              options={[
                ['cable', home.cable()],
                ['sim', 'SIM'],
              ]}
            />
          )}
          {hasResource('cellularConnection') && way === 'sim' && cellular && <SimFields form={cellular} />}
          {hasResource('wanConnection') && way === 'cable' && wan && <CableFields form={wan} />}
        </>
      )}
    </>
  )
}
