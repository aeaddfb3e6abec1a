import { found, repositoryJson } from "./api.ts";
import { issueJson, labelJson } from "./issues.ts";
import { type GitHubState, type Issue, now, type User, userOf } from "./state.ts";

export interface WorkflowEvent {
  name: string;
  payload: { sender: User } & Record<string, unknown>;
}

interface EventOptions {
  issue?: number;
  /** A login or a whole user. `writer` by default. */
  sender?: string | User;
}

/** `labeled` and `reopened` change the issue as that action would. The payload is a copy from that moment. */
export function eventsOf(state: GitHubState) {
  function event(name: string, { sender = "writer" }: EventOptions, fields: object): WorkflowEvent {
    const user = typeof sender === "string" ? userOf(sender) : sender;
    return structuredClone({ name, payload: { ...fields, repository: repositoryJson(state), sender: user } });
  }

  function touch({ issue = 7 }: EventOptions): Issue {
    return Object.assign(found(state.issues.find(({ number }) => number === issue)), { updated_at: now() });
  }

  return {
    labeled({ label = "incident", ...options }: EventOptions & { label?: string } = {}): WorkflowEvent {
      const issue = touch(options);
      if (!issue.labels.includes(label)) issue.labels.push(label);
      return event("issues", options, { action: "labeled", issue: issueJson(state, issue), label: labelJson(label) });
    },
    reopened(options: EventOptions = {}): WorkflowEvent {
      const issue = touch(options);
      issue.state = "open";
      return event("issues", options, { action: "reopened", issue: issueJson(state, issue) });
    },
    /** The Action still needs its own `issue-number` input. */
    dispatch(options: EventOptions = {}): WorkflowEvent {
      const inputs = { "issue-number": String(options.issue ?? 7) };
      const ref = `refs/heads/${state.repository.default_branch}`;
      return event("workflow_dispatch", options, { inputs, ref, workflow: ".github/workflows/incident.yml" });
    },
  };
}
