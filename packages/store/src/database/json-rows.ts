/** Many rows as one JSON text, which is parsed several times faster than the driver hands over their columns. */
import { Column, is, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { readStored } from './damage.ts'

type Fields = Record<string, SQLWrapper>

export function jsonObject(fields: Fields): SQL {
  const pairs = Object.entries(fields).map(([name, value]) =>
    is(value, Column) && value.dataType === 'boolean'
      ? sql`${name}, json(iif(${value}, 'true', 'false'))`
      : sql`${name}, ${value}`,
  )
  return sql`json_object(${sql.join(pairs, sql`, `)})`
}

export function jsonRows<Row>(fields: Fields): SQL<Row[]> {
  return sql`json_group_array(${jsonObject(fields)})`.mapWith((json): Row[] =>
    readStored(() => JSON.parse(json)),
  )
}

/** Parsing gives each row its own copy of a text. One shared copy is smaller, and far quicker to compare. */
export function shareTexts<Row>(rows: Row[], fields: (keyof Row)[]): Row[] {
  for (const field of fields) {
    const shared = new Map<unknown, Row[keyof Row]>()
    for (const row of rows) {
      const known = shared.get(row[field])
      if (known === undefined) shared.set(row[field], row[field])
      else row[field] = known
    }
  }
  return rows
}
