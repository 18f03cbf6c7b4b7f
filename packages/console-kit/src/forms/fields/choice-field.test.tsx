import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { field } from '../../../test/render'
import { ChoiceField } from './choice-field'

const options = [
  ['low', 'Low'],
  ['high', 'High'],
] as const

test('a stored value that it does not know is shown, and can be chosen again', () => {
  const onChange = vi.fn()
  render(<ChoiceField<string> label="Power" options={options} stored="turbo" value="low" onChange={onChange} />)
  fireEvent.click(field('turbo'))
  expect(onChange.mock.calls).toEqual([['turbo']])
})

test('such a value stays in a list while others change', () => {
  const onChange = vi.fn()
  render(<ChoiceField<string[]> label="Power" options={options} value={['turbo']} onChange={onChange} />)
  expect(field('turbo').checked).toBe(true)
  fireEvent.click(field('Low'))
  expect(onChange.mock.calls).toEqual([[['low', 'turbo']]])
})

test('an empty value is no choice', () => {
  render(<ChoiceField<string> label="Power" options={options} value="" onChange={() => {}} />)
  expect(screen.getAllByRole('radio')).toHaveLength(2)
})
