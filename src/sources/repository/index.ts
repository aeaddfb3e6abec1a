import type { Source } from "../source.ts";
import { listCommits, showCommit } from "./commits.ts";
import { listFiles, readFile, searchFiles } from "./files.ts";
import { findRelated } from "./related.ts";

const RECENT_COMMITS = 5;

/** Its client is gate/visible-files.ts, which every run has. */
export const repositorySource: Source = {
  name: "repository",
  title: "The repository",
  tools: [readFile, searchFiles, listFiles, listCommits, showCommit, findRelated],
  sample: {
    calls: (sha) => ({
      read_file: { path: "values.yaml" },
      search_files: { text: "replicas" },
      list_files: {},
      find_related: {},
      list_commits: {},
      show_commit: { sha },
    }),
  },

  firstLook: ({ startedAt }) => [
    { name: findRelated.name, input: {} },
    { name: listCommits.name, input: { count: RECENT_COMMITS, ...(startedAt ? { until: startedAt } : {}) } },
    // What was merged since may be someone's fix, which the model must not undo or repeat.
    ...(startedAt ? [{ name: listCommits.name, input: { count: 3, since: startedAt } }] : []),
  ],
};
