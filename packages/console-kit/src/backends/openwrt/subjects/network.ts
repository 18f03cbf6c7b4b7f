import { addressWithMask, type Fields } from '../fields'

export const lanFields: Fields<Record<'address' | 'netmask', string>> = addressWithMask('ipaddr', '')
