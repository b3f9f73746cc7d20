/** Fitting text into a limit, whatever it is counted in. */

export type Room = { size: number; measure: (text: string) => number }

export const UNLIMITED: Room = { size: Infinity, measure: ({ length }) => length }

/** What is left after these sections. */
export function roomAfter(room: Room, ...sections: string[]): Room {
  const taken = sections.reduce((sum, text) => sum + (text === '' ? 0 : room.measure(`${text}\n\n`)), 0)
  return { ...room, size: room.size - taken }
}

export const shareOf = (room: Room, share: number): Room => ({ ...room, size: room.size * share })
export const fits = (text: string, room: Room): boolean => room.measure(text) <= room.size

/** The largest amount from `least` to `most` whose text fits. Null if not even the least does. */
export function findLargest(
  least: number,
  most: number,
  room: Room,
  write: (amount: number) => string,
): number | null {
  if (fits(write(most), room)) return most
  if (least >= most || !fits(write(least), room)) return null
  let [low, high] = [least, most]
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2)
    if (fits(write(middle), room)) low = middle
    else high = middle
  }
  return low
}

/** The text of the largest amount that fits, or an empty one. */
export function writeLargest(
  least: number,
  most: number,
  room: Room,
  write: (amount: number) => string,
): string {
  const amount = findLargest(least, most, room, write)
  return amount === null ? '' : write(amount)
}

export const joinSections = (...sections: string[]): string => sections.filter(Boolean).join('\n\n')
