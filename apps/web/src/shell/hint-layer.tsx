import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'

const GAP_PX = 8
const HINT_ID = 'hint'

type Hint = { text: string; anchor: Element }

/** Shows the `data-hint` of whatever is hovered or focused. One box serves all, so no table clips it. */
export function HintLayer(): ReactNode {
  const [hint, setHint] = useState<Hint | null>(null)
  const box = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const listening = new AbortController()
    const options = { signal: listening.signal, capture: true }
    const hide = (): void => setHint(null)
    const showFocused = (): void => setHint(focusedHint())
    const showPointed = ({ target }: Event): void => setHint(hintOf(closestTo(target, '[data-hint]')))
    const showTabbedTo = (): unknown => document.querySelector(':focus-visible') && showFocused()
    document.addEventListener('pointerover', showPointed, options)
    document.addEventListener('focusin', showTabbedTo, options)
    document.addEventListener('scroll', showFocused, options)
    document.addEventListener('focusout', hide, options)
    document.addEventListener('click', ({ target }) => closestTo(target, 'a, button') && hide(), options)
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options)
    window.addEventListener('popstate', hide, options)
    return () => listening.abort()
  }, [])

  useLayoutEffect(() => {
    if (hint === null || box.current === null) return undefined
    place(box.current, hint.anchor.getBoundingClientRect())
    hint.anchor.setAttribute('aria-describedby', HINT_ID)
    return () => hint.anchor.removeAttribute('aria-describedby')
  }, [hint])

  return (
    hint && (
      <div
        ref={box}
        id={HINT_ID}
        role="tooltip"
        className="pointer-events-none fixed top-0 left-0 z-50 max-w-72 rounded-md bg-ink px-2 py-1 text-xs wrap-anywhere text-card tabular-nums"
      >
        {hint.text}
      </div>
    )
  )
}

function closestTo(target: EventTarget | null, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null
}

function hintOf(anchor: Element | null | undefined): Hint | null {
  const text = anchor?.getAttribute('data-hint')
  return anchor && text ? { text, anchor } : null
}

/** A link shows the hint of the figure inside it. */
function focusedHint(): Hint | null {
  return hintOf(document.querySelector('[data-hint]:focus-visible, a:focus-visible [data-hint]'))
}

function place(box: HTMLElement, anchor: DOMRect): void {
  const centred = anchor.left + (anchor.width - box.offsetWidth) / 2
  const left = Math.max(GAP_PX, Math.min(centred, document.body.clientWidth - box.offsetWidth - GAP_PX))
  const above = anchor.top - box.offsetHeight - GAP_PX
  box.style.translate = `${Math.round(left)}px ${Math.round(above < GAP_PX ? anchor.bottom + GAP_PX : above)}px`
}
