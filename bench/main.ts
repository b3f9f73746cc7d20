/** `npm run bench [-- NAME ARGUMENTS]` runs the benchmark in `bench/NAME.ts`. */
import { readdirSync } from 'node:fs'

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.replace(/\.ts$/, ''))
const [name = 'speed'] = process.argv[2]?.startsWith('--') ? [] : process.argv.splice(2, 1)

if (names.includes(name)) await import(`./${name}.ts`)
else {
  console.error(`There is no benchmark "${name}". Choose from: ${names.join(', ')}.`)
  process.exitCode = 2
}
