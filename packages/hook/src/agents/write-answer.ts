/** The output of a hook, in the shape that Claude Code set and several clients took over. */

/** Nothing here can approve or deny a tool call, or make the agent go on. */
export function writeAnswer(hookEventName: string, message = '', context = ''): string {
  if (!message && !context) return ''
  return JSON.stringify({
    systemMessage: message || undefined,
    hookSpecificOutput: context ? { hookEventName, additionalContext: context } : undefined,
  })
}
