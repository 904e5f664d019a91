import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock } from './clock.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('progress winds the clock up until the overall limit, and a pause counts for nothing', () => {
  const expire = vi.fn();
  const clock = new Clock(1000, expire);
  clock.start();
  clock.stop();
  vi.advanceTimersByTime(3_600_000);
  for (let reports = 0; reports < 119; reports++) {
    clock.start();
    vi.advanceTimersByTime(500);
  }
  expect(expire).not.toHaveBeenCalled();
  clock.start();
  vi.advanceTimersByTime(500);
  expect(expire.mock.calls).toEqual([['overall']]);
});
