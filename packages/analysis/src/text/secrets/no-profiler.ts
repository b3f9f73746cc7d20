/** Takes the place of `@secretlint/profiler` in the bundle. */
export const secretLintProfiler = { mark(): void {} }
