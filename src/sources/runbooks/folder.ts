import { realpathSync } from "node:fs";
import { posix, relative } from "node:path";
import type { PathRules } from "../../policy/paths.ts";
import { type Folder, openFolder } from "../attachments/client.ts";
import { isWantedInFolder } from "./pages.ts";

/** In a folder of the checkout, a page is also judged by its path from the repository's root. */
export function openRunbooksDir(folder: string, rules: PathRules, checkout: { directory: string }): Folder {
  let prefix: string | undefined;
  function whyUnreadable(name: string): string | null {
    prefix ??= relative(realpathSync(checkout.directory), realpathSync(folder));
    const isOutside = prefix.split("/")[0] === "..";
    return rules.whyUnreadable(name) ?? (isOutside ? null : rules.whyUnreadable(posix.join(prefix, name)));
  }
  return openFolder(folder, { ...rules, whyUnreadable }, isWantedInFolder);
}
