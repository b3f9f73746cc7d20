import { useLocation } from '@tanstack/react-router'
import { type ReactNode, useEffect } from 'react'
import costs from '../../../../../docs/costs.md'
import memory from '../../../../../docs/memory.md'
import './formulas.css'

export function FormulasPage(): ReactNode {
  const { hash } = useLocation()
  const page = memory.headings.some(({ id }) => id === hash) ? memory : costs
  useEffect(() => {
    document.title = 'Formulas · Tidemark'
  }, [])

  return (
    <div className="grid items-start gap-x-12 lg:grid-cols-[minmax(0,1fr)_16rem]">
      <article
        className="formulas panel"
        // oxlint-disable-next-line react/no-danger -- the project's own page, converted in the build
        dangerouslySetInnerHTML={{ __html: page.html }}
      />
      <nav
        aria-label="Contents"
        className="sticky top-6 max-h-[calc(100dvh-3rem)] overflow-y-auto max-lg:hidden"
      >
        <ul>
          {page.headings
            .filter(({ level }) => level === 2 || level === 3)
            .map(({ id, level, text }) => (
              <li key={id} className={level === 2 ? 'font-semibold not-first:mt-2' : 'pl-4 text-muted'}>
                <a
                  href={`#${id}`}
                  aria-current={id === hash ? 'location' : undefined}
                  className="block rounded-xs py-0.5 -outline-offset-2 hover:text-context aria-[current]:text-context"
                >
                  {text}
                </a>
              </li>
            ))}
        </ul>
      </nav>
    </div>
  )
}
