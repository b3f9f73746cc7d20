import type { ReactNode } from 'react'
import { useIsPrivate } from './privacy.ts'

type PrivateProps = { children: ReactNode; standIn?: string }

/** Wraps a path, prompt or any other text from the user's disk. */
export function Private({ children, standIn = 'Hidden' }: PrivateProps): ReactNode {
  return useIsPrivate() ? <span className="font-sans text-muted">{standIn}</span> : children
}
