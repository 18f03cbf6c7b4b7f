import { type ReactNode, useEffect, useState } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import { Dialog } from '../../ui/dialog'
import { messages as ui } from '../../ui/messages/en'
import { Grade } from '../modem-signal/grade'
import { type Figure, figuresOf, MEASURES, modemReception } from '../modem-signal/model'
import { AimingView } from './aiming-view'
import { HistoryChart, useHistory } from './history-chart'
import { messages } from './messages/en'
import { type ModemDetails, watchReception } from './model'
import * as styles from './modem.css'
import { useFigureText } from './use-figure-text'

const POLL_MS = 2000
// The modem itself measures once a second.
const AIMING_POLL_MS = 500
const WATCH_MS = 60_000

/** Keeps the modem measuring quickly. Where the user or the router may not, the figures only follow more slowly. */
function useWatch({ id, state, simLock }: ModemDetails): void {
  const device = useDevice()
  useEffect(() => {
    if (!simLock || state === 'locked') return
    const watch = () => device.run(watchReception, { modem: id }).catch(() => {})
    const timer = setInterval(watch, WATCH_MS)
    watch()
    return () => clearInterval(timer)
  }, [device, id, state, simLock])
}

export function ReceptionCard({ modem, index }: { modem: ModemDetails; index: number }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const common = useMessages(ui)
  const textOf = useFigureText()
  const [isAiming, setAiming] = useState(false)
  const state = useResource(modemReception, isAiming ? AIMING_POLL_MS : POLL_MS)
  const reception = state.error ? undefined : state.value?.[index]
  const figures = figuresOf(reception)
  const history = useHistory(figures, state.updatedAt)
  useWatch(modem)

  // A figure that drops out for a moment must not give way to another.
  const seen = [...new Map(history.flatMap((sample) => sample.figures).map((one) => [one.name, one])).values()]
  const [name = seen[0]?.name, setName] = useState<string>()
  const followed = seen.find((one) => one.name === name)
  const figure = followed && { ...followed, value: figures.find((one) => one.name === name)?.value }
  const picker = (
    <SelectField label={t.figure()} value={name} options={seen.map((one) => [one.name, one.name])} onChange={setName} />
  )
  const graded = (one: Omit<Figure, 'name'>) => (
    <>
      <div>{textOf(one)}</div>
      <Grade {...one} />
    </>
  )
  const aim = figure && <Button onClick={() => setAiming(true)}>{t.aim()}</Button>

  return (
    <Card title={label.signal()} actions={aim}>
      <Loaded state={state}>
        {() =>
          followed?.measure === 'signal' && figure ? (
            graded(figure)
          ) : (
            <table className={styles.table}>
              <tbody>
                <tr>
                  <td />
                  <th scope="col">LTE</th>
                  <th scope="col">5G</th>
                </tr>
                {MEASURES.map((measure) => (
                  <tr key={measure}>
                    <th scope="row">{measure.toUpperCase()}</th>
                    <td>{graded({ measure, value: reception?.lte?.[measure] })}</td>
                    <td>{graded({ measure, value: reception?.nr?.[measure] })}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
      {figure && <HistoryChart history={history} figure={figure} />}
      {seen[1] && picker}
      {isAiming && (
        <Dialog title={t.aim()} onClose={() => setAiming(false)}>
          {figure && <AimingView key={name} figure={figure} />}
          {seen[1] && picker}
          <Button onClick={() => setAiming(false)}>{common.close()}</Button>
        </Dialog>
      )}
    </Card>
  )
}
