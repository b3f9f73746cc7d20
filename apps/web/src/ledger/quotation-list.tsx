import type { QuotedList } from '@tidemark/contract/memory'
import type { ReactNode } from 'react'
import { Pager } from '../components/pager.tsx'
import { Quotation } from './quotation.tsx'

export function QuotationList({ label, page }: { label: string; page: QuotedList }): ReactNode {
  return (
    <>
      <ul aria-label={label}>
        {page.items.map((quoted, index) => (
          <Quotation key={index} quoted={quoted} />
        ))}
      </ul>
      <Pager page={page} />
    </>
  )
}
