import type { ReactNode } from 'react'

const ICONS = {
  left: 'M9 3L5 7l4 4',
  right: 'M5 3l4 4-4 4',
  plus: 'M2.5 7h9M7 2.5v9',
  minus: 'M2.5 7h9',
  fit: 'M1 3v8M13 3v8M3.5 7h7M5.5 5l-2 2 2 2M8.5 5l2 2-2 2',
  close: 'M3 3l8 8M11 3l-8 8',
}

type IconButtonProps = {
  icon: keyof typeof ICONS
  label: string
  /** Unlike `disabled`, this lets a button keep the focus when pressing it turns it off. */
  isOff?: boolean
  onClick: () => void
}

export function IconButton({ icon, label, isOff = false, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      data-hint={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
      className="control w-8 shrink-0 justify-center px-0 aria-disabled:cursor-default aria-disabled:border-line aria-disabled:text-rest/60"
    >
      <svg aria-hidden width={14} height={14} className="fill-none stroke-current">
        <path d={ICONS[icon]} strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" />
      </svg>
    </button>
  )
}
