import { useSearch } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AgentsView } from './agents-view.tsx'
import { CohortsView } from './cohorts/cohorts-view.tsx'
import { KneeView } from './knee/knee-view.tsx'
import { VerdictView } from './verdict/verdict-view.tsx'

const VIEWS = { knee: KneeView, cohorts: CohortsView, agents: AgentsView }

export function ComparePage(): ReactNode {
  const { view } = useSearch({ from: '/compare' })
  const View = view ? VIEWS[view] : VerdictView
  return <View />
}
