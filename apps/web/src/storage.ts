/** The only way to the browser's storage, which can be blocked or full. */

type Area = 'localStorage' | 'sessionStorage'

/** What could not be stored. It holds until the page is reloaded. */
const unstored = new Map<string, string | null>()

export function readStored(area: Area, key: string): string | null {
  try {
    return unstored.has(key) ? (unstored.get(key) ?? null) : window[area].getItem(key)
  } catch {
    return null
  }
}

/** Null removes the key. */
export function writeStored(area: Area, key: string, text: string | null): void {
  try {
    if (text === null) window[area].removeItem(key)
    else window[area].setItem(key, text)
    unstored.delete(key)
  } catch {
    unstored.set(key, text)
  }
}
