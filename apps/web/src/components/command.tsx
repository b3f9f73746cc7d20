import { type ReactNode, useRef } from 'react'
import { useCopy } from './use-copy.ts'

/** A line to paste into a terminal. */
export function Command({ command }: { command: string }): ReactNode {
  const code = useRef<HTMLElement>(null)
  const [label, copy] = useCopy()
  return (
    <div className="flex items-center justify-between gap-4 rounded-lg bg-wash p-2 pl-4">
      <code ref={code} className="wrap-anywhere">
        {command}
      </code>
      <button
        type="button"
        aria-label={`${label} ${command}`}
        aria-live="polite"
        className="control"
        onClick={() => copy(command, () => code.current)}
      >
        {label}
      </button>
    </div>
  )
}
