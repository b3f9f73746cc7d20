import type { KeyboardEvent, ReactNode } from 'react'
import { Figure, type FigureProps, FigureTabIndex } from './figure.tsx'

export type Order = 'asc' | 'desc'

export type Column<Row, Sort extends string = never> = {
  header: string
  cell: (row: Row) => ReactNode
  /** Right-aligned, and sorted largest first. */
  isNumeric?: boolean
  sort?: Sort
  /** For the header and the cells: a width, or `max-md:hidden`. */
  className?: string
}

type ColumnHead<Sort extends string> = Pick<Column<never, Sort>, 'header' | 'sort' | 'className'>

/** A column of numbers. A plain `head` is its header. */
export function numberColumn<Row, const Sort extends string = never>(
  head: string | ColumnHead<Sort>,
  cell: (row: Row) => ReactNode,
): Column<Row, Sort> {
  return { ...(typeof head === 'string' ? { header: head } : head), isNumeric: true, cell }
}

/** A column that shows one numeric field of each row. */
export function figureColumn<Field extends string>(
  header: string,
  field: Field,
  { className, ...figure }: Omit<FigureProps, 'value'> & { className?: string },
): Column<Record<Field, number | null>> {
  return numberColumn({ header, className }, (row) => <Figure value={row[field]} {...figure} />)
}

type Sorting<Sort> = { sort: Sort; order: Order; onChange: (sort: Sort, order: Order) => void }

type TableProps<Row, Sort extends string> = {
  label: string
  columns: Column<Row, Sort>[]
  rows: Row[]
  /** For rows that hold links and can change places, so that the focus stays with its row. */
  rowKey?: (row: Row) => string
  sorting?: Sorting<Sort>
  rowClassName?: (row: Row) => string
}

const CELL = 'px-2 first:pl-0 last:pr-0'

export function Table<Row, Sort extends string = never>(props: TableProps<Row, Sort>): ReactNode {
  const { label, columns, rows, rowKey, sorting, rowClassName } = props
  const classOf = (column: Column<Row, Sort>): string =>
    `${CELL} ${column.isNumeric ? 'text-right whitespace-nowrap tabular-nums' : 'text-left'} ${column.className ?? ''}`

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only passes focus on
    <section
      aria-label={`${label} table`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus
      tabIndex={0}
      onKeyDown={moveFocus}
      className="relative -m-1 overflow-x-auto rounded-xs p-1"
    >
      <table className="w-full">
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.header}
                scope="col"
                aria-sort={ariaSort(column.sort, sorting)}
                className={`pb-2 align-bottom text-xs font-normal text-muted ${classOf(column)}`}
              >
                {sorting && column.sort ? (
                  <SortButton {...column} sort={column.sort} sorting={sorting} />
                ) : (
                  column.header
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <FigureTabIndex value={-1}>
            {rows.map((row, index) => (
              <tr key={rowKey?.(row) ?? index} className={`border-t ${rowClassName?.(row) ?? ''}`}>
                {columns.map((column) => (
                  <td key={column.header} className={`py-2 ${classOf(column)}`}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </FigureTabIndex>
        </tbody>
      </table>
    </section>
  )
}

function ariaSort<Sort>(
  sort: Sort | undefined,
  sorting?: Sorting<Sort>,
): 'ascending' | 'descending' | undefined {
  if (sorting === undefined || sorting.sort !== sort) return undefined
  return sorting.order === 'asc' ? 'ascending' : 'descending'
}

type SortButtonProps<Sort> = { header: string; isNumeric?: boolean; sort: Sort; sorting: Sorting<Sort> }

function SortButton<Sort>({ header, isNumeric, sort, sorting }: SortButtonProps<Sort>): ReactNode {
  const isSorted = sorting.sort === sort
  const isNextAscending = isSorted ? sorting.order === 'desc' : !isNumeric
  return (
    <button
      type="button"
      onClick={() => sorting.onChange(sort, isNextAscending ? 'asc' : 'desc')}
      className={`-my-1 rounded-xs py-1 whitespace-nowrap hover:text-ink ${isSorted ? 'font-semibold text-ink' : ''}`}
    >
      {header}
      {isSorted && <span aria-hidden> {sorting.order === 'asc' ? '↑' : '↓'}</span>}
    </button>
  )
}

const FOCUSABLE = 'a, button, [tabindex]'

/** Tab visits only links and buttons; the arrow keys also reach the figures, for their exact values. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (!(event.target instanceof HTMLElement) || event.altKey || event.metaKey) return
  const cell = event.target.closest('td')
  const row = cell?.closest('tr')
  if (!cell || !row) {
    if (event.key === 'ArrowDown')
      focusOn(event, event.currentTarget.querySelector('tbody')?.querySelector(FOCUSABLE))
    return
  }
  const inRow = [...row.querySelectorAll(FOCUSABLE)].filter((element) => element.getClientRects().length > 0)
  const inColumn = (other: Element | null): Element | null | undefined =>
    other?.children[cell.cellIndex]?.querySelector(FOCUSABLE) ?? other?.querySelector(FOCUSABLE)
  if (event.key === 'ArrowLeft') focusOn(event, inRow[inRow.indexOf(event.target) - 1])
  if (event.key === 'ArrowRight') focusOn(event, inRow[inRow.indexOf(event.target) + 1])
  if (event.key === 'ArrowUp') focusOn(event, inColumn(row.previousElementSibling))
  if (event.key === 'ArrowDown') focusOn(event, inColumn(row.nextElementSibling))
}

function focusOn(event: KeyboardEvent, target: Element | null | undefined): void {
  if (!(target instanceof HTMLElement)) return
  event.preventDefault()
  target.focus()
}

/** A name over a line of detail. Both are cut to the width of the column. */
export function TwoLineCell({ detail, children }: { detail: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid contain-inline-size">
      {children}
      <div className="truncate text-xs text-muted">{detail}</div>
    </div>
  )
}
