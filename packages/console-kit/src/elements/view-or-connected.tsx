import type { ComponentType, ReactNode } from 'react'
import { DeviceProvider, useStore } from '../hooks/use-device'
import { HiddenContext } from '../ui/dialog'
import { type Connection, connectionAround } from './connection'
import type { ElementProps } from './define-element'
import { ElementProvider } from './element-provider'
import type { KitElement } from './types'

interface InsideProps extends ElementProps {
  connection: Connection
  children: ReactNode
}

function InsideDevice({ element, connection, children }: InsideProps): ReactNode {
  const shared = useStore(connection)
  if (!shared) return null
  return (
    <ElementProvider element={element} outer={shared}>
      <DeviceProvider device={shared.device}>
        <HiddenContext.Provider value={shared.isHidden}>{children}</HiddenContext.Provider>
      </DeviceProvider>
    </ElementProvider>
  )
}

type Content<Element extends KitElement> = (element: Element) => ReactNode

/** The content of an element: `connected` inside an `rc-device`, and `view` anywhere else. */
export const viewOrConnected =
  <Element extends KitElement>(view: Content<Element>, connected = view): ComponentType<ElementProps<Element>> =>
  ({ element }) => {
    const connection = connectionAround(element)
    return connection ? (
      <InsideDevice element={element} connection={connection}>
        {connected(element)}
      </InsideDevice>
    ) : (
      <ElementProvider element={element}>{view(element)}</ElementProvider>
    )
  }
