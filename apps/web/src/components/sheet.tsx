import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { IconButton } from './icon-button.tsx'

type SheetProps = {
  title: string
  /** Under the title. */
  note: ReactNode
  /** Under both, still in the header. */
  tools?: ReactNode
  onClose: () => void
  children: ReactNode
}

/** A modal panel at the right edge. */
export function Sheet({ title, note, tools, onClose, children }: SheetProps): ReactNode {
  const titleId = useId()
  const ref = useRef<HTMLDialogElement>(null)
  const isBackdropPressed = useRef(false)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    // The browser picks the first control, whose focus ring then looks like a choice.
    if (dialog?.querySelector(':focus')?.matches('button, [type=radio]')) dialog.focus()
    // Closing, unlike removal, hands the focus back to what opened it.
    return () => dialog?.close()
  }, [])
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape closes it too
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // Only a click that began on the backdrop closes it, not a selection of text that ends there.
      onPointerDown={({ clientX, currentTarget }) => {
        isBackdropPressed.current = clientX < currentTarget.getBoundingClientRect().left
      }}
      onClick={({ target, currentTarget }) => {
        if (isBackdropPressed.current && target === currentTarget) onClose()
      }}
      onCancel={onClose}
      className="ml-auto flex h-dvh max-h-none w-200 max-w-full flex-col border-l bg-card text-ink backdrop:bg-[#0a111d]/40"
    >
      <div className="border-b p-4 sm:px-6">
        <div className="flex items-start justify-between gap-4">
          <div className="min-w-0">
            <h2 id={titleId} className="font-semibold">
              {title}
            </h2>
            <p className="mt-1 text-xs text-muted">{note}</p>
          </div>
          <IconButton icon="close" label={`Close ${title.toLowerCase()}`} onClick={onClose} />
        </div>
        {tools}
      </div>
      {children}
    </dialog>
  )
}
