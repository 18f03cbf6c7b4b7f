/** Bars from 0 to 4 for a signal in dBm (negative) or percent (positive). */
export const signalLevel = (signal: number): number =>
  signal < 0
    ? [signal >= -55, signal > -77, signal > -88, signal > -100].filter(Boolean).length
    : Math.min(4, Math.floor(signal / 20) || 0)
