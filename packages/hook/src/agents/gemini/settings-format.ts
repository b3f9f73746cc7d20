/** How Gemini CLI and its fork, Qwen Code, read a `settings.json`. */

export const WITH_COMMENTS = { allowsComments: true }

export const SETTINGS_FORMAT = {
  dialect: WITH_COMMENTS,
  // The client fills in `$NAME` anywhere in its settings, even between a shell's quotes. Empty quotes part the two.
  escaping: {
    escape: (command: string): string =>
      process.platform === 'win32' ? command : command.replaceAll('$', () => "$''"),
    unescape: (command: string): string => command.replaceAll("$''", '$'),
  },
}
