import type { Page } from '@tidemark/contract/v1/common'
import type { ReactNode } from 'react'
import { useChangeSearch } from '../url/filter.ts'
import { ListEnd } from './list-end.tsx'
import { type Column, type Order, Table } from './table.tsx'

type PagedTableProps<Row, Sort extends string> = {
  label: string
  columns: Column<Row, Sort>[]
  page: Page<Row>
  rowKey: (row: Row) => string
  sort: Sort
  order: Order
}

/** One page of a list whose order and offset live in the URL. */
export function PagedTable<Row, Sort extends string>(props: PagedTableProps<Row, Sort>): ReactNode {
  const { page, sort, order, ...table } = props
  const changeSearch = useChangeSearch<{ sort: string; order: Order }>()
  return (
    <>
      <Table
        {...table}
        rows={page.items}
        sorting={{ sort, order, onChange: (sort, order) => changeSearch({ sort, order }) }}
      />
      <ListEnd page={page} />
    </>
  )
}
