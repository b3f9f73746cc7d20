import { createLink } from '@tanstack/react-router'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ComponentProps, ReactNode } from 'react'
import { FigureTabIndex } from './figure.tsx'

function FigureAnchor({ children, className = 'link', ...anchor }: ComponentProps<'a'>): ReactNode {
  return (
    // The router marks any link to the current path, though here it leads to another selection.
    <a {...anchor} aria-current={undefined} className={className}>
      <FigureTabIndex value={undefined}>{children}</FigureTabIndex>
    </a>
  )
}

/** A router link from a figure to the sessions or rounds behind it. */
export const FigureLink = createLink(FigureAnchor)

function CountAnchor({
  count,
  noun,
  ...anchor
}: ComponentProps<'a'> & { count: number; noun?: string }): ReactNode {
  return <FigureAnchor {...anchor}>{noun ? countOf(count, noun) : formatCount(count)}</FigureAnchor>
}

/** A `FigureLink` whose figure is the number of things behind it. */
export const CountLink = createLink(CountAnchor)
