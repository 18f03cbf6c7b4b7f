import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import type { Neighbour } from '../../model/neighbours'
import { withName } from '../../model/terminal-names'
import { messages as labels } from '../labels/messages/en'
import { TextField, type TextFieldProps } from './text-field'
import { useNamedMacs } from './use-named-macs'

/** What `IpField` and `MacField` take. */
export interface TerminalFieldProps extends TextFieldProps {
  /** Known terminals to offer, from `useNeighbours`. */
  terminals?: readonly Neighbour[]
}

/** An IPv4 address, network or mask. */
export function IpField({ terminals, ...props }: TerminalFieldProps): ReactNode {
  return <HostField suggestions={terminals?.map(({ address, name }) => [address, name])} {...props} />
}

/** A MAC address. With `terminals`, it follows its terminal's name, and the name can be typed instead. */
export function MacField({ terminals, value, onChange, ...props }: TerminalFieldProps): ReactNode {
  const label = useMessages(labels)
  const [shown, onType] = useNamedMacs(terminals, `${value ?? ''}`, onChange)
  const suggestions = terminals?.map(({ mac, address }) => [mac && withName(terminals, mac), address] as const)
  return (
    <TextField
      hint={terminals && label.nameOrMac()}
      {...props}
      suggestions={props.suggestions ?? suggestions}
      value={shown}
      onChange={onType}
    />
  )
}

/** An address, a host name or a URL. */
export function HostField(props: TextFieldProps): ReactNode {
  // A numeric keypad would lack the dot in many languages.
  return <TextField input={{ inputMode: 'url' }} {...props} />
}

/** A port or a range of ports. */
export function PortField(props: TextFieldProps): ReactNode {
  return <TextField hint="1–65535" {...props} />
}
