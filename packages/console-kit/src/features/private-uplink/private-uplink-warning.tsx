import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { isPrivateAddress } from '../../model/parsers/ip'
import { Notice } from '../../ui/notice'
import { useUplink } from '../dashboard/uplink'
import { messages } from './messages/en'

/** Says so if connections from the internet cannot reach the router. */
export function PrivateUplinkWarning(): ReactNode {
  const t = useMessages(messages)
  const { kind, address } = useUplink()
  return kind && address && isPrivateAddress(address) && <Notice tone="warning">{t.unreachable({ address })}</Notice>
}
