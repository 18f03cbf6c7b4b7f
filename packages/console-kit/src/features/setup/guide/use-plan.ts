import { type FormState, useForm } from '../../../forms/use-form'
import { useAccess } from '../../../hooks/use-can'
import { useDevice } from '../../../hooks/use-device'
import { type ResourceResult, useResource } from '../../../hooks/use-resource'
import { useHost } from '../../../host/host'
import { hasResource, hasTab } from '../../../host/image-contents'
import { changePassword, type PasswordChange } from '../../../model/account'
import type { Settings, Source } from '../../../model/resource'
import { type Draft, filterFields } from '../../../model/schema'
import { type CellularConnection, cellularConnection } from '../../cellular/model'
import { type NtpConfig, ntpConfig } from '../../time/model'
import { type WanConnection, wanConnection } from '../../wan/model'
import type { Wifi } from '../../wifi/model'
import { BAND_2, BAND_5, BAND_6, type Band } from '../bands'
import { useNewPassword } from '../new-password'
import { useRights } from '../use-rights'
import { takesPassword } from '../wifi-strength'

export type BandForm = FormState<Wifi> & Band

/** A form for each thing that the guide can save. Those that the router or the user lacks are missing. */
export interface Plan {
  password?: FormState<PasswordChange>
  wan?: FormState<WanConnection>
  cellular?: FormState<CellularConnection>
  time?: FormState<NtpConfig>
  bands: BandForm[]
  /** A read that the guide still waits for. */
  awaited?: ResourceResult<unknown>
}

function usePart<Value, Related>(settings: Settings<Value, Related>, route: string | false): FormState<Value> {
  const device = useDevice()
  const { mayEdit } = useRights()
  const isOffered = !!route && mayEdit(settings, route)
  const source = useResource<Source>(isOffered && settings) as ResourceResult<Partial<Value>>
  const form = useForm({
    schema: settings,
    value: source.value ?? {},
    choices: source.choices,
    related: useResource(isOffered && settings.related).value as Related,
    draftKey: false,
    // Not against what was seen: one band's save also moves the others' country.
    onSubmit: (_, changes, call) => device.update(settings, changes as Draft<Value>, call),
  })
  const isLacking = ['unsupported', 'rejected'].includes(`${source.error?.kind}`)
  return {
    ...form,
    source: isOffered && !isLacking ? source : undefined,
    // A proposal must not reach a field that the brand hides.
    set: (changes) =>
      form.set(
        filterFields(
          changes,
          (name, value) => value !== undefined && mayEdit(settings, `${route}`, name),
        ) as Draft<Value>,
      ),
  }
}

const useNoPart = () => undefined

const useCablePart = hasResource('wanConnection') ? () => usePart(wanConnection, '/network/wan') : useNoPart

const useSimPart = hasResource('cellularConnection')
  ? (route: string | false) => usePart(cellularConnection, route)
  : useNoPart

const useBand = (band: Band): BandForm => ({ ...usePart(band.settings, band.route), ...band })

const ifLoaded = <Form extends Pick<FormState<unknown>, 'source'>>(form?: Form) =>
  form?.source?.value ? form : undefined

export function usePlan(): Plan {
  const { setup, features } = useHost()
  const { titleOf, mayEdit } = useRights()
  const simRoute = titleOf('/network/sims') ? '/network/sims' : '/network/net_type'
  const hasModem = features?.cellular !== false
  const { role } = useAccess()
  // Bedtimes and billing periods need a time zone. A role has the right to set it only with the screen.
  const timeRoute = hasTab('/system/settings') || role ? '/system/settings' : '/system/setup'
  const password = useNewPassword()
  const wan = useCablePart()
  const cellular = useSimPart(hasModem && simRoute)
  const time = usePart(ntpConfig, timeRoute)
  const bands = [useBand(BAND_2), useBand(BAND_5), useBand(BAND_6)]
  const hasFactoryPassword = setup?.factoryPassword !== undefined && mayEdit(changePassword, '/system/setup')
  return {
    password: hasFactoryPassword ? password : undefined,
    wan: wan?.stored?.instead ? undefined : ifLoaded(wan),
    cellular: ifLoaded(cellular),
    time: ifLoaded(time),
    bands: bands.filter((band) => ifLoaded(band) && takesPassword(band.stored)),
    awaited: [wan, cellular, time, ...bands].find((form) => form?.source && !form.source.value)?.source,
  }
}
