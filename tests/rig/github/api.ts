import { bearerOf, type Exchange, type Handler, HttpError, type Reply, Violation } from "../http.ts";
import {
  type GitHubState,
  type Identity,
  REPOSITORY,
  type Scope,
  TOKENS,
  type User,
  userOf,
  WEB_URL,
} from "./state.ts";

/** The start of nearly every route template. */
export const REPO = "/repos/{owner}/{repo}";

/** Checks the token and the repository. GET needs the scope's read permission, and any other method its write. */
export function guarded(
  state: GitHubState,
  scope: Scope | "metadata",
  handle: (request: Exchange, caller: Identity) => Reply,
): Handler {
  return (request) => {
    const token = bearerOf(request);
    if (token === TOKENS.revoked) throw new HttpError(401, "Bad credentials");
    const caller = state.tokens[token];
    if (!caller) throw new Violation(401, "Bad credentials");
    const { owner, repo } = request.params;
    if (owner && `${owner}/${repo}`.toLowerCase() !== REPOSITORY) throw new Violation(404, "Not Found");
    const level = scope === "metadata" ? "read" : caller.permissions[scope];
    if (!level || (request.method !== "GET" && level !== "write")) throw notAccessible();
    return handle(request, caller);
  };
}

export function notAccessible(): HttpError {
  return new HttpError(403, "Resource not accessible by integration");
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new HttpError(404, "Not Found");
  return value;
}

/** One page with its `Link` header. With a `key`, the list is wrapped as the Actions routes wrap it. */
export function page(request: Exchange, items: unknown[], key?: string): Reply {
  const size = Math.min(Number(request.query.per_page ?? 30), 100);
  const number = Number(request.query.page ?? 1);
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(number > 1 && { prev: number - 1, first: 1 }),
    ...(number < last && { next: number + 1, last }),
  }).map(([rel, to]) => {
    const query = new URLSearchParams({ ...request.query, page: String(to) });
    return `<http://${request.headers.host}${request.path}?${query}>; rel="${rel}"`;
  });
  const slice = items.slice((number - 1) * size, number * size);
  return {
    json: key ? { total_count: items.length, [key]: slice } : slice,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
  };
}

export function associationOf(state: GitHubState, user: User): string {
  return state.collaborators[user.login] ? "COLLABORATOR" : "NONE";
}

export function repositoryJson({ repository }: GitHubState) {
  const owner = { ...userOf("acme"), type: "Organization" };
  const visibility = repository.private ? "private" : "public";
  return { id: 4200, name: "app", full_name: REPOSITORY, owner, html_url: WEB_URL, visibility, ...repository };
}
