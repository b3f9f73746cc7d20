/** Loaded into a command, which then writes its own peak memory, in kilobytes, to descriptor 3 on any system. */
export const PEAK_MEMORY_PROBE = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)))`
