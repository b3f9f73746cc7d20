/**
 * The agents that the hook serves, each by the name of its folder here, which is also its reader's `agent`. The files
 * beside this one load a part by that name. They are apart, since a bundle takes in all that a pattern in it matches.
 */
export const HOOK_AGENTS = ['claude-code', 'codex', 'opencode', 'pi', 'gemini', 'copilot', 'qwen']
