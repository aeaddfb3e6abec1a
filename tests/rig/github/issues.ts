import * as z from "zod";
import { HttpError, type Routes } from "../http.ts";
import { associationOf, found, guarded, page, REPO } from "./api.ts";
import { addComment, type Comment, type GitHubState, type Identity, type Issue, now, WEB_URL } from "./state.ts";

const commentSchema = z.strictObject({ body: z.string().regex(/\S/).max(65_536) });

export function labelJson(name: string) {
  return { name, color: "d73a4a", default: false, description: null };
}

export function issueJson(state: GitHubState, { deleted: _, ...issue }: Issue) {
  return {
    ...issue,
    id: 5000 + issue.number,
    html_url: `${WEB_URL}/issues/${issue.number}`,
    labels: issue.labels.map(labelJson),
    author_association: associationOf(state, issue.user),
    comments: state.comments.filter((comment) => comment.issue === issue.number).length,
  };
}

export function issueRoutes(state: GitHubState): Routes {
  function commentJson({ issue, ...comment }: Comment) {
    const html_url = `${WEB_URL}/issues/${issue}#issuecomment-${comment.id}`;
    return { ...comment, html_url, author_association: associationOf(state, comment.user) };
  }

  function issueAt(number: unknown): Issue {
    const issue = found(state.issues.find((candidate) => candidate.number === Number(number)));
    if (issue.deleted) throw new HttpError(410, "This issue was deleted");
    return issue;
  }

  function writableIssue(number: unknown, caller: Identity): Issue {
    const issue = issueAt(number);
    if (issue.locked && caller.user.type === "Bot") {
      throw new HttpError(403, "Unable to create comment because issue is locked.");
    }
    return issue;
  }

  return {
    [`GET ${REPO}/issues/{issue_number}`]: guarded(state, "issues", ({ params }) => ({
      json: issueJson(state, issueAt(params.issue_number)),
    })),
    [`GET ${REPO}/issues/{issue_number}/comments`]: guarded(state, "issues", (request) => {
      const { number } = issueAt(request.params.issue_number);
      const since = new Date(z.iso.datetime({ offset: true }).optional().parse(request.query.since) ?? 0);
      const comments = state.comments.filter(
        ({ issue, updated_at }) => issue === number && new Date(updated_at) >= since,
      );
      return page(request, comments.map(commentJson));
    }),
    [`POST ${REPO}/issues/{issue_number}/comments`]: guarded(state, "issues", ({ params, body }, caller) => {
      const { number } = writableIssue(params.issue_number, caller);
      const comment = addComment(state, { ...commentSchema.parse(body), issue: number, user: caller.user });
      return { status: 201, json: commentJson(comment) };
    }),
    // As on GitHub, write access is enough to edit anyone's comment.
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: guarded(state, "issues", ({ params, body }, caller) => {
      const comment = found(state.comments.find(({ id }) => id === Number(params.comment_id)));
      writableIssue(comment.issue, caller);
      return { json: commentJson(Object.assign(comment, commentSchema.parse(body), { updated_at: now() })) };
    }),
    [`GET ${REPO}/labels`]: guarded(state, "issues", (request) => page(request, state.labels.map(labelJson))),
    [`GET ${REPO}/labels/{name}`]: guarded(state, "issues", ({ params }) => ({
      json: labelJson(found(state.labels.find((name) => name.toLowerCase() === params.name?.toLowerCase()))),
    })),
  };
}
