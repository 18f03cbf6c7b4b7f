import { createContext, useContext } from 'react'
import type { FormState } from '../../forms/use-form'
import { useSettings } from '../../forms/use-settings'
import type { FieldModes } from '../../host/access'
import type { Settings } from '../../model/resource'
import type { CellularConnection } from './model'

/** Has the dialling form edit another modem than the first. */
export const ChosenModule = /* @__PURE__ */ createContext<
  { settings: Settings<CellularConnection>; fields: FieldModes } | undefined
>(undefined)

export function useChosenModule(first: Settings<CellularConnection>): FormState<CellularConnection> {
  const chosen = useContext(ChosenModule)
  return useSettings(chosen?.settings ?? first, { fields: chosen?.fields })
}
