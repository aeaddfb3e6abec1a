import { YAMLError } from "yaml";
import { type ActionStep, actionSteps } from "./workflows.ts";

/** The part of a repository that is needed here. */
interface Tree {
  entries(): Promise<Map<string, { oid: string }>>;
  blobs(oids: string[]): Promise<(Buffer | string)[]>;
}

export interface Workflow {
  path: string;
  text: string;
  steps: ActionStep[];
  /** Why its steps could not be read. */
  fault?: { line: number; problem: string };
}

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const MANIFEST = /(^|\/)action\.ya?ml$/;
const OUR_NAME = /^name: *["']?runbook-gate["']?\s*(#.*)?$/m;

/** The workflows at a commit that use this Action, and those that might but cannot be read. */
export async function workflowsOf(tree: Tree): Promise<Workflow[]> {
  const entries = [...(await tree.entries())].filter(([path]) => WORKFLOW.test(path) || MANIFEST.test(path));
  const blobs = await tree.blobs(entries.map(([, { oid }]) => oid));
  const files = entries.map(([path], index) => ({ path, blob: blobs[index] ?? "" }));
  const ourFolders = files
    .filter(({ path, blob }) => MANIFEST.test(path) && OUR_NAME.test(blob.toString()))
    .map(({ path }) => path.replace(MANIFEST, ""));

  return files
    .filter(({ path }) => WORKFLOW.test(path))
    .flatMap(({ path, blob }): Workflow[] => {
      if (typeof blob === "string") return [{ path, text: "", steps: [], fault: { line: 1, problem: `is ${blob}` } }];
      const text = blob.toString();
      try {
        const steps = actionSteps(text, ourFolders);
        return steps.length > 0 ? [{ path, text, steps }] : [];
      } catch (error) {
        const mayBeOurs = /runbook-gate/i.test(text) || ourFolders.some((folder) => text.includes(`./${folder}`));
        const line = (error instanceof YAMLError && error.linePos?.[0].line) || 1;
        return mayBeOurs ? [{ path, text, steps: [], fault: { line, problem: "is not valid YAML" } }] : [];
      }
    });
}
