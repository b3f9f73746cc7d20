import { type ReactNode, useRef } from 'react'
import { Card } from './card.tsx'
import { FigureTabIndex } from './figure.tsx'

type CauseBar<Id> = { id: Id; label: string; note: string; size: number; figure: ReactNode }

type CauseChooserProps<Id> = {
  title: string
  note: string
  topic: string
  bars: CauseBar<Id>[]
  /** The classes that colour a bar. */
  look: string
  chosen: Id
  onChoose: (id: Id) => void
  /** What to show about the chosen cause. */
  children: ReactNode
}

/** A bar for each cause, beside what to do about the chosen one. */
export function CauseChooser<Id extends string>(props: CauseChooserProps<Id>): ReactNode {
  const { title, note, topic, bars, look, chosen, onChoose, children } = props
  const detail = useRef<HTMLDivElement>(null)
  const largest = Math.max(...bars.map(({ size }) => size)) || 1
  const choose = (id: Id): void => {
    onChoose(id)
    // On a narrow screen the detail is under the bars, out of view.
    detail.current?.scrollIntoView({ block: 'nearest' })
  }
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <Card title={title} note={note} topic={topic}>
        <ul className="-mx-2 -mb-2">
          {bars.map((bar) => (
            <li key={bar.id}>
              <button
                type="button"
                aria-pressed={bar.id === chosen}
                onClick={() => choose(bar.id)}
                className="grid w-full grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-1 rounded-md px-2 py-1.5 text-left hover:bg-wash aria-pressed:bg-wash aria-pressed:font-semibold"
              >
                <span>
                  {bar.label}{' '}
                  <span className="text-xs font-normal whitespace-nowrap text-muted">{bar.note}</span>
                </span>
                <FigureTabIndex value={undefined}>{bar.figure}</FigureTabIndex>
                {bar.size > 0 && (
                  <span
                    className={`col-span-2 h-2 min-w-0.5 rounded-xs ${look}`}
                    style={{ width: `${(bar.size / largest) * 100}%` }}
                  />
                )}
              </button>
            </li>
          ))}
        </ul>
      </Card>
      <div ref={detail} className="scroll-my-4">
        {children}
      </div>
    </div>
  )
}
