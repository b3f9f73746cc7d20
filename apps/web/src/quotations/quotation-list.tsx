import type { QuotedList } from '@tidemark/contract/pages/memory'
import type { ReactNode } from 'react'
import { ListEnd } from '../components/list-end.tsx'
import { Quotation } from './quotation.tsx'

export function QuotationList({
  label,
  page,
  searched,
}: {
  label: string
  page: QuotedList
  searched?: string
}): ReactNode {
  return (
    <>
      <ul aria-label={label}>
        {page.items.map((quoted, index) => (
          <Quotation key={index} quoted={quoted} searched={searched} />
        ))}
      </ul>
      <ListEnd page={page} />
    </>
  )
}
