import { fireEvent, render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { field } from '../../../test/render'
import { FileField } from './file-field'

test('takes a dropped file, and ignores a drop without one', () => {
  const onChange = vi.fn()
  const file = new File(['x'], 'a.bin')
  render(<FileField label="File" value={null} onChange={onChange} />)
  fireEvent.drop(field('File'), { dataTransfer: { files: [] } })
  fireEvent.drop(field('File'), { dataTransfer: { files: [file] } })
  expect(onChange.mock.calls).toEqual([[file]])
})
