import type {
  CallContext,
  Change,
  CollectionDriver,
  CommandDriver,
  ReadingDriver,
  Session,
  SettingsDriver,
} from '../../device/backend'
import { DeviceError, toDeviceError } from '../../device/device-error'
import type { Credentials } from '../../model/credentials'
import type { Row } from '../../model/resource'
import { filterFields } from '../../model/schema'
import { createRequest, operationOf, type RestOptions, type RestRequest } from './request'

/** How a value differs from the API's JSON for it, the `Wire`. Without a mapping, the two are alike. */
export interface RestMapping<Value, Wire = Value> {
  /** The value in a reply. If it throws, the reply is `malformed`. */
  read?(wire: Wire): Partial<Value>
  /** The JSON for the `changed` fields. `stored` is what was read just before; a new row has none. */
  write?(changed: Partial<Value>, stored?: Wire): object
  /** `PUT`, the default, and `POST` send the change on top of all that was read. `PATCH` sends it alone. */
  method?: 'PUT' | 'POST' | 'PATCH'
}

/** Makes drivers for one JSON API. Paths start at its `url`. */
export interface Rest {
  /** For a driver of your own. */
  readonly request: RestRequest
  /** `GET path`. */
  reading<Value, Wire = Value>(path: string, read?: (wire: Wire) => Value): ReadingDriver<Value>
  /** `GET path` and `PUT path`. */
  settings<Value, Wire = Value>(path: string, mapping?: RestMapping<Value, Wire>): SettingsDriver<Value>
  /** `GET path` gives an array of rows that each have an `id`. Then `POST path`, `PUT path/id` and `DELETE path/id`. */
  collection<Fields, Wire = Fields>(path: string, mapping?: RestMapping<Fields, Wire>): CollectionDriver<Fields>
  /** `POST path`, with the input as its body. The reply is the output. */
  command<Input, Output>(path: string): CommandDriver<Input, Output>
  /** A back end's `signIn`: `POST path` with `username` and `password`. The reply has a `token`, and may have a `role`. */
  signIn<Wire = Session>(
    path: string,
    read?: (wire: Wire) => Session,
  ): (context: CallContext, credentials: Credentials) => Promise<Session>
}

const asItIs = <Value>(wire: unknown) => wire as Value

/** A reply that is not of the expected form is the API's fault, and no fault in code. */
function decode<Wire, Value>(wire: unknown, read: (wire: Wire) => Value, operation: string): Value {
  try {
    if (wire && typeof wire === 'object') return read(wire as Wire)
  } catch {
    // What was thrown may quote the reply.
  }
  throw new DeviceError('malformed', { operation })
}

/** The fields that a change leaves alone keep what the API holds, those that the model does not know included. */
function bodyOf<Value, Wire>(
  { value, changed }: Pick<Change<Value>, 'value' | 'changed'>,
  { write = asItIs, method }: RestMapping<Value, Wire>,
  stored?: Wire,
): object {
  const fields = write(filterFields(value, (name) => changed.includes(name)) as Partial<Value>, stored)
  return method === 'PATCH' ? fields : { ...stored, ...fields }
}

/**
 * Drivers for a JSON API that share a device's sign-in, request limit and error handling.
 *
 * @example
 * const api = rest({ url: '/api' })
 * withDriver(webapi({ url: '/cgi-bin' }), fixedTtl, api.settings('ttl'))
 */
export function rest(options: RestOptions): Rest {
  const request = createRequest(options)

  function reading<Value, Wire>(path: string, read: (wire: Wire) => Value = asItIs): ReadingDriver<Value> {
    return {
      async read(context) {
        const wire = await request(context, 'GET', path)
        return { value: decode(wire, read, operationOf('GET', path)), revision: wire }
      },
    }
  }

  return {
    request,
    reading,

    settings: <Value, Wire>(path: string, mapping: RestMapping<Value, Wire> = {}): SettingsDriver<Value> => ({
      ...reading(path, mapping.read),
      async write(context, change) {
        await request(context, mapping.method ?? 'PUT', path, bodyOf(change, mapping, change.current.revision as Wire))
      },
    }),

    collection<Fields, Wire>(path: string, mapping: RestMapping<Fields, Wire> = {}): CollectionDriver<Fields> {
      type Stored = Wire & { id?: string | number }
      const { read = asItIs, write = asItIs, method = 'PUT' } = mapping
      const pathOf = (id: string) => `${path}/${encodeURIComponent(id)}`
      function rowOf(wire: Stored): Row<Fields> {
        if (wire.id === undefined) throw new TypeError('A row has no id.')
        return { ...read(wire), id: `${wire.id}` }
      }
      return {
        ...reading(path, (rows: Stored[]) => rows.map(rowOf)),
        async add(context, { value }) {
          // A copy of this request would add a second row.
          await request({ ...context, once: true }, 'POST', path, write(value))
        },
        async update(context, change, id) {
          const stored = (change.current.revision as Stored[]).find((row) => `${row.id}` === id)
          await request(context, method, pathOf(id), bodyOf<Fields, Wire>(change, mapping, stored))
        },
        async remove(context, _change, id) {
          await request(context, 'DELETE', pathOf(id))
        },
      }
    },

    command: <Input, Output>(path: string): CommandDriver<Input, Output> => ({
      run: (context, input) => request(context, 'POST', path, input) as Promise<Output>,
    }),

    signIn<Wire>(path: string, read: (wire: Wire) => Session = asItIs) {
      const operation = operationOf('POST', path)
      return async (context, credentials) => {
        const wire = await request(context, 'POST', path, credentials).catch((thrown) => {
          const { code } = toDeviceError(thrown)
          if (code !== '401' && code !== '403') throw thrown
          throw new DeviceError('rejected', { operation, code, problems: { password: { code: 'wrongPassword' } } })
        })
        const { token, role, username = credentials.username } = decode(wire, read, operation)
        if (!token) throw new DeviceError('malformed', { operation })
        return { token, username, role: role ?? username }
      }
    },
  }
}
