/**
 * V8 lets each thread's heap grow to several times what it holds, which suits a short command but not a long index or a
 * dashboard. A worker's `resourceLimits` would not reach the main thread, and would cap a session's size.
 */
import { setFlagsFromString } from 'node:v8'

export function slowHeapGrowth(): void {
  // Threads that start later get this many megabytes for new objects, and no thread's space for them grows.
  setFlagsFromString('--min-semi-space-size=4')
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=40')
}
