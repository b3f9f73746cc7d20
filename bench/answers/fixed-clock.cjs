// Loaded into every process and thread of the build that answers, so that "now" is the same in each run.
const NOW_MS = Date.parse('2026-08-20T15:32:00Z')

Date.now = () => NOW_MS
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, values, newTarget) =>
    Reflect.construct(RealDate, values.length > 0 ? values : [NOW_MS], newTarget),
})
