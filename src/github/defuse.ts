// Bots and squash commits read the raw text, where a code span protects nothing. These are reworded instead.

const SKIP_MARKER = /\[(\s*(?:(?:skip|no)[\s_-]*(?:ci|actions)|(?:ci|actions)[\s_-]*skip)\s*)\]/gi;
const CLOSING =
  /(?<![a-z])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=[\s:]*(?:(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d))/gi;
const SLASH_COMMAND = /^([^\S\r\n\u2028\u2029]*)(?=\/[a-z][\w-]*(?:\s|$))/gim;

export function defuseSkipMarkers(text: string): string {
  return text
    .replace(SKIP_MARKER, "($1)")
    .replace(/(?<=\*\*\*NO)_(?=CI\*\*\*)/gi, " ")
    .replace(/(?<=skip)-(?=checks\s*:)/gi, " ");
}

/** "fixes #1" closes an issue; "fixes issue #1" does not. */
export function defuseClosingKeywords(text: string): string {
  return text.replace(CLOSING, "$& issue");
}

/** `/approve` becomes `\/approve`. A path such as `/usr/bin/env` is no command, and stays. */
export function defuseSlashCommands(text: string): string {
  return text.replace(SLASH_COMMAND, "$1\\");
}
