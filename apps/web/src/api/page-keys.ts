/** The key that signing in hands to the page. It is kept in storage, which unlike a cookie belongs to one port. */

import { PAGE_KEY, PAGE_KEY_SEPARATOR } from '@tidemark/contract/words/sign-in'
import { readStored, writeStored } from '../storage.ts'

const STORAGE_KEY = 'tidemark.keys'
const KEPT_COUNT = 20

const handedKey = new RegExp(`^#${PAGE_KEY}=([\\w-]{1,64})$`).exec(location.hash)?.[1]

/** The keys are read each time, so that signing in from another tab signs this one in too. */
export function pageKeys(): string {
  const stored = readStored('localStorage', STORAGE_KEY)?.split(PAGE_KEY_SEPARATOR) ?? []
  const keys = new Set(handedKey === undefined ? stored : [handedKey, ...stored])
  return [...keys].slice(0, KEPT_COUNT).join(PAGE_KEY_SEPARATOR)
}

// This runs on import, before the router reads the address.
if (handedKey !== undefined) {
  history.replaceState(history.state, '', location.pathname + location.search)
  writeStored('localStorage', STORAGE_KEY, pageKeys())
}
