import { type ReactNode, useEffect, useState } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { useMessages } from '../../i18n/use-messages'
import { Note } from '../../ui/layout'
import { Grade } from '../modem-signal/grade'
import type { Figure } from '../modem-signal/model'
import { messages } from './messages/en'
import * as styles from './modem.css'
import { useFigureText } from './use-figure-text'

const MIDDLE = { rsrp: -95, rsrq: -12, sinr: 10, signal: -75 }
const MIDDLE_HERTZ = 600
const DECIBELS_PER_OCTAVE = 20

/** Phones allow sound only from within a tap. */
function startTone(): OscillatorNode {
  const audio = new AudioContext()
  const tone = new OscillatorNode(audio, { frequency: 0 })
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination)
  tone.start()
  return tone
}

/** One large figure, the best since it was opened, and a tone that rises with it. */
export function AimingView({ figure }: { figure: Figure }): ReactNode {
  const t = useMessages(messages)
  const textOf = useFigureText()
  const { measure, value } = figure
  const [best, setBest] = useState(value)
  if (value !== undefined && !(Number(best) >= value)) setBest(value)

  const [tone, setTone] = useState<OscillatorNode>()
  useEffect(() => () => void (tone?.context as AudioContext | undefined)?.close(), [tone])
  useEffect(() => {
    const octaves = (Number(value) - MIDDLE[measure]) / DECIBELS_PER_OCTAVE
    // Without a value, it is silent.
    if (tone) tone.frequency.value = MIDDLE_HERTZ * 2 ** octaves || 0
  }, [tone, measure, value])

  return (
    <>
      <Note>{t.aimHint()}</Note>
      <div className={styles.aim}>
        <b className={styles.large}>{textOf(figure) ?? '–'}</b>
        <Grade {...figure} />
        {t.best({ value: textOf({ measure, value: best }) ?? '–' })}
      </div>
      <SwitchField label={t.tone()} value={!!tone} onChange={(isOn) => setTone(isOn ? startTone() : undefined)} />
    </>
  )
}
