import { act, render, screen } from '@testing-library/react';
import toast from 'react-hot-toast';
import { Toasts } from './toasts';

test('only the two newest toasts stay, and neither takes a click', () => {
  jest.useFakeTimers();
  render(<Toasts />);
  for (const text of ['First', 'Second', 'Third', 'First']) {
    act(() => void toast(text, { id: text }));
    act(() => jest.advanceTimersByTime(10));
  }
  act(() => jest.advanceTimersByTime(1500));

  const shown = screen.getAllByRole('status');
  expect(shown.map((each) => each.textContent)).toEqual(['Third', 'First']);
  for (const each of shown) expect(each.parentElement).toHaveStyle({ pointerEvents: 'none' });
});
