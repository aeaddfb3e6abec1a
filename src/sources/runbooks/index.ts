import { pathRules } from "../../policy/paths.ts";
import { type Folder, openFolder } from "../attachments/client.ts";
import type { Source } from "../source.ts";
import { isWantedInFolder } from "./pages.ts";
import { incidentQuery, RUNBOOKS_DIR, searchRunbooks } from "./search.ts";

/** Its client is the folder `runbooks-dir`. The repository's own pages need none. */
export const runbooksSource: Source<Folder> = {
  name: RUNBOOKS_DIR.name,
  title: "The runbooks in runbooks-dir",
  tools: [searchRunbooks],
  sample: { calls: () => ({ search_runbooks: { query: "replicas" } }) },
  // Whoever named the folder has decided that it may be read.
  mayBePublic: ({ isUnpublished }) => isUnpublished === true,

  open({ runbooksDir, checkout, policy, note }) {
    if (!runbooksDir) return undefined;
    const folder = openFolder(runbooksDir, pathRules(policy), isWantedInFolder, checkout.directory);
    if (folder.refused > 0)
      note(`Pages of runbooks-dir left out as links, special, secret or unreadable files: ${folder.refused}.`);
    if (!folder.isWhole) note(`Only the first ${folder.files.length} pages of runbooks-dir were listed.`);
    if (folder.files.length > 0) return folder;
    note("The folder runbooks-dir has no page to read.");
    return undefined;
  },

  firstLook: (_, { incident }) => [{ name: searchRunbooks.name, input: { query: incidentQuery(incident) } }],
};
