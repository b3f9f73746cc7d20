/** The form in which an id may leave the machine. A transcript can hold any text where an id belongs. */
import { hashKey } from './hash-key.ts'

const HASHED = /^x([0-9a-f]{13})[0-9a-f]{6}$/
/** A UUID or other hexadecimal id, one of OpenCode's, the main lane, or a hashed one. */
export const OPAQUE_KEY = /^(?:[0-9a-f-]{1,64}|ses_[0-9a-f]{12}[0-9A-Za-z]{14}|main|x[0-9a-f]{19})$/

const toHex = (value: number, digitCount: number): string => value.toString(16).padStart(digitCount, '0')

/** 76 bits, so that none of a team's millions of requests is taken for another. Never change it: its results are stored. */
export function toOpaqueKey(id: string): string {
  return OPAQUE_KEY.test(id) ? id : `x${toHex(hashKey(id), 13)}${toHex(hashKey(`${id}\n`) % 2 ** 24, 6)}`
}

/** The same for an id and for its opaque form. */
export function hashEitherForm(id: string): number {
  const hashed = id.length === 20 && HASHED.exec(id)?.[1]
  return hashed ? Number.parseInt(hashed, 16) : hashKey(id)
}
