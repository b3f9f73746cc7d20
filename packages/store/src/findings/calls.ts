import { type CallTrace, decodeTrace, encodeTrace } from '@tidemark/analysis/compare'
import { defineFinding } from './finding.ts'

/** What the fair comparison, the knee and session types are worked out from: five bytes a call. */
export const CALLS = defineFinding<CallTrace>('calls', 1, { encode: encodeTrace, decode: decodeTrace })
