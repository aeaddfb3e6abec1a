import type { Source } from "../source.ts";
import { incidentQuery, searchRunbooks } from "./search.ts";

export const runbooksSource: Source = {
  name: "runbooks",
  title: "The runbooks",
  tools: [searchRunbooks],
  sample: { calls: () => ({ search_runbooks: { query: "replicas" } }) },
  firstLook: (_, { incident }) => [{ name: searchRunbooks.name, input: { query: incidentQuery(incident) } }],
};
