/** Drops the options before the first operand. `valued` names those that take the next word as their value. */
export function skipOptions(args: string[], valued: readonly string[] = []): string[] {
  let index = 0
  for (let arg = args[0]; arg?.startsWith('-'); arg = args[index]) {
    index += valued.includes(arg) ? 2 : 1
    if (arg === '--') break
  }
  return args.slice(index)
}

/** The words that are neither options nor their values. */
export function operandsOf(args: string[], valued: readonly string[] = []): string[] {
  return args.filter((arg, index) => !arg.startsWith('-') && !valued.includes(args[index - 1] ?? ''))
}

/** Finds `--name` and `--name=value`. */
export function hasOption(args: string[], ...names: string[]): boolean {
  return args.some((arg) => names.some((name) => arg === name || arg.startsWith(`${name}=`)))
}

/** The first value given as `--name value` or `--name=value`. */
export function optionValue(args: string[], ...names: string[]): string | null {
  for (const [index, arg] of args.entries()) {
    if (names.includes(arg)) return args[index + 1] ?? null
    if (names.some((name) => arg.startsWith(`${name}=`))) return arg.slice(arg.indexOf('=') + 1)
  }
  return null
}
