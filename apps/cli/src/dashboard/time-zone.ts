/** This machine's zone as a browser can take it. One without a name, as from `TZ=JST-9`, is given by its offset. */
export function localTimeZone(): string {
  const name: string | undefined = Intl.DateTimeFormat().resolvedOptions().timeZone
  if (name && name !== 'Etc/Unknown') return name
  const minutesWest = new Date().getTimezoneOffset()
  const hoursAndMinutes = new Date(Math.abs(minutesWest) * 60_000).toISOString().slice(11, 16)
  return `${minutesWest > 0 ? '-' : '+'}${hoursAndMinutes}`
}
