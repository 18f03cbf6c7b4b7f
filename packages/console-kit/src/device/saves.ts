import { addRow, editRow, removeRow } from './change-rows'
import { updateSettings } from './update-settings'

/** The ways to change a router's settings. */
export interface Saves {
  updateSettings: typeof updateSettings
  addRow: typeof addRow
  editRow: typeof editRow
  removeRow: typeof removeRow
}

export const saves: Saves = { updateSettings, addRow, editRow, removeRow }
