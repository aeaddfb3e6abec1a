import type { Source } from "../source.ts";
import { listCommits } from "./commits.ts";
import { listFiles, readFile } from "./files.ts";
import { lineHistory } from "./line-history.ts";
import { findRelated } from "./related.ts";
import { searchFiles } from "./search.ts";
import { showCommit } from "./show-commit.ts";

const RECENT_COMMITS = 5;

/** Its client is gate/visible-files.ts, which every run has. */
export const repositorySource: Source = {
  name: "repository",
  title: "The repository",
  tools: [readFile, searchFiles, listFiles, listCommits, showCommit, lineHistory, findRelated],
  sample: {
    calls: (sha) => ({
      read_file: { path: "values.yaml" },
      search_files: { text: "replicas" },
      list_files: {},
      find_related: {},
      list_commits: {},
      show_commit: { sha },
      line_history: { path: "values.yaml", start_line: 1 },
    }),
  },

  firstLook: ({ startedAt }) => [
    { name: findRelated.name, input: startedAt ? { began: startedAt } : {} },
    { name: listCommits.name, input: { count: RECENT_COMMITS, ...(startedAt ? { until: startedAt } : {}) } },
    // What was merged since may be someone's fix, which the model must not undo or repeat.
    ...(startedAt ? [{ name: listCommits.name, input: { count: 3, since: startedAt } }] : []),
  ],
};
