import { render } from '@testing-library/react'
import { useState } from 'react'
import { expect, test } from 'vitest'
import { field, fill } from '../../../test/render'
import { ListField } from './list-field'
import { MacField } from './network-fields'

const macs = [1, 2, 3, 4, 5].map((end) => `02:00:00:00:00:0${end}`)
const terminals = ['tv', 'TV2', 'iPhone', 'iPhone', '02:00:00:00:00:01'].map((name, at) => ({ name, mac: macs[at] }))

function mount(Control, stored) {
  const form = { value: stored }
  function Form() {
    const [value, setValue] = useState(stored)
    form.value = value
    return <Control label="Who" value={value} onChange={setValue} terminals={terminals} />
  }
  render(<Form />)
  return form
}

test.each([
  ['tv', macs[0]],
  [' tv2 ', macs[1]],
  [`iPhone (${macs[3]})`, macs[3]],
  // Two terminals have this name.
  ['iPhone', 'iPhone'],
  // A terminal has taken this address as its name.
  [macs[0], macs[0]],
])('"%s" means %s, and stays as typed', (typed, meant) => {
  const form = mount(MacField, macs[1])
  expect(field('Who').value).toBe(`TV2 (${macs[1]})`)
  fill('Who', typed)
  expect([field('Who').value, form.value]).toEqual([typed, meant])
})

test('a list shows names first, and gives addresses', () => {
  const form = mount(ListField, [macs[4], '02:00:00:00:00:99'])
  fill('Who', `${field('Who').value}\ntv`)
  expect(field('Who').value).toBe(`${macs[0]} (${macs[4]})\n02:00:00:00:00:99\ntv`)
  expect(form.value).toBe(`${macs[4]}\n02:00:00:00:00:99\n${macs[0]}`)
})
