import type { Problem } from '@tidemark/contract/v1/common'
import { PAGE_KEY } from '@tidemark/contract/words/sign-in'
import { type QueryValues, toQueryString } from '../url/query-string.ts'
import { restoreMarks, showMarks } from './direction-marks.ts'
import { pageKeys } from './page-keys.ts'

export const API_ROOT = '/api/internal'

/** The server answered, with a refusal. Any other error means that it could not be reached. */
export class ApiError extends Error {
  readonly statusCode: number

  constructor(statusCode: number, message: string) {
    super(message)
    this.statusCode = statusCode
  }
}

export async function getJson<Answer>(
  path: string,
  params: QueryValues,
  signal?: AbortSignal,
): Promise<Answer> {
  const url = restoreMarks(`${API_ROOT}/${path}${toQueryString(params)}`)
  const response = await fetch(url, { signal, headers: { [PAGE_KEY]: pageKeys() } })
  if (response.ok) return JSON.parse(showMarks(await response.text()))
  if (response.status === 401) throw new ApiError(401, 'This browser is signed out.')
  // A proxy in between may answer with something other than JSON.
  const problem: (typeof Problem)['_output'] | null = await response.json().catch(() => null)
  throw new ApiError(
    response.status,
    problem?.message ?? `The server answered with status ${response.status}.`,
  )
}
