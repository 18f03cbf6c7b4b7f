import { addRow, editRow, removeRow } from './change-rows'
import { updateSettings } from './update-settings'

/** The ways to change a router's settings. */
export const saves = { updateSettings, addRow, editRow, removeRow }

export type Saves = typeof saves
