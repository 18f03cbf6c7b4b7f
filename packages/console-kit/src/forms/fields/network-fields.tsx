import type { ReactNode } from 'react'
import type { Neighbour } from '../../model/neighbours'
import { TextField, type TextFieldProps } from './text-field'

/** What `IpField` and `MacField` take. */
export interface TerminalFieldProps extends TextFieldProps {
  /** Known terminals to offer, from `useNeighbours`. */
  terminals?: readonly Neighbour[]
}

/** An IPv4 address, network or mask. */
export function IpField({ terminals, ...props }: TerminalFieldProps): ReactNode {
  return <HostField suggestions={terminals?.map(({ address, name }) => [address, name])} {...props} />
}

/** A MAC address. */
export function MacField({ terminals, ...props }: TerminalFieldProps): ReactNode {
  return <TextField suggestions={terminals?.map(({ mac, name, address }) => [mac, name ?? address])} {...props} />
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
