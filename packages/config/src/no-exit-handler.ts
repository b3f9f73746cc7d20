/**
 * Takes the place of `signal-exit` in the bundles. write-file-atomic uses it to remove a draft on a signal, which no
 * synchronous write can receive. Listening also ends Node's ignoring of SIGXFSZ, so a limit on file size would kill.
 */
export const onExit = (): (() => void) => () => {}
