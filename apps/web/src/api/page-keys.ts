/** The key that signing in hands to the page. It is kept in storage, which unlike a cookie belongs to one port. */
import { PAGE_KEY, PAGE_KEY_SEPARATOR } from '@tidemark/contract/words/sign-in'

const STORAGE_KEY = 'tidemark.keys'
const KEPT_COUNT = 20

const handedKey = new RegExp(`^#${PAGE_KEY}=([\\w-]{1,64})$`).exec(location.hash)?.[1]

function readKeys(): string[] {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split(PAGE_KEY_SEPARATOR) ?? []
  } catch {
    return []
  }
}

/** Read each time, so that signing in from another tab signs this one in too. */
export function pageKeys(): string {
  const keys = new Set(handedKey === undefined ? readKeys() : [handedKey, ...readKeys()])
  return [...keys].slice(0, KEPT_COUNT).join(PAGE_KEY_SEPARATOR)
}

// This runs on import, before the router reads the address.
if (handedKey !== undefined) {
  history.replaceState(history.state, '', location.pathname + location.search)
  try {
    localStorage.setItem(STORAGE_KEY, pageKeys())
  } catch {
    // With storage blocked, the key holds until the page is closed.
  }
}
