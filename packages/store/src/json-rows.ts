/** Many rows as one JSON text, which is parsed several times faster than the driver hands over their columns. */
import { Column, is, type SQL, type SQLWrapper, sql } from 'drizzle-orm'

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
  return sql`json_group_array(${jsonObject(fields)})`.mapWith((json): Row[] => JSON.parse(json))
}
