import type { Request } from './session.ts'

/** A run's total is billed like a request, but is none. */
export function isRequest({ metering }: Pick<Request, 'metering'>): boolean {
  return metering !== 'run-total'
}

/** How many of these requests, in time order, have usage that neither they nor a later total record. */
export function countUnmetered(requests: Pick<Request, 'usage' | 'metering' | 'isOutsideTotals'>[]): number {
  const lastTotal = requests.findLastIndex((request) => !isRequest(request))
  return requests.filter(
    ({ usage, metering, isOutsideTotals }, index) =>
      usage === null || isOutsideTotals || (metering === 'output-only' && index > lastTotal),
  ).length
}
