import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "../core/spans.ts";

/**
 * The secretlint rules in use, each with the text without which it cannot match. Of the rest, `filter-comments` lets
 * the text switch scanning off, `gcp` reads files, and `aws`, `basicauth`, `database-connection-string` and
 * `privatekey` report a range that is not the secret alone. Our own patterns cover their ground.
 */
const HINTS: Record<string, RegExp> = {
  "1password": /ops_ey/,
  anthropic: /sk-ant-/,
  github: /gh[pousr]_|github_pat_/,
  linear: /lin_api_/,
  npm: /npm_/,
  openai: /T3BlbkFJ/,
  sendgrid: /SG\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  slack: /xox[bpaor]-|xapp-|hooks\.slack\.com/,
};

type SecretlintRule = (typeof rules)[number];
type RuleContext = Parameters<SecretlintRule["create"]>[0];
type SourceCode = Parameters<NonNullable<ReturnType<SecretlintRule["create"]>["file"]>>[0];

const SCANNERS = Object.entries(HINTS).map(([name, hint]) => {
  const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
  if (!rule) throw new Error(`secretlint's preset has no rule "${name}"`);
  return { rule, hint };
});

export function providerSpans(text: string): Span[] {
  return SCANNERS.flatMap(({ rule, hint }) => (hint.test(text) ? scan(rule, text) : []));
}

/** secretlint's own host is asynchronous. These rules are not, and need only this much of it. */
function scan(rule: SecretlintRule, content: string): Span[] {
  const spans: Span[] = [];
  const context: Pick<RuleContext, "report" | "createTranslator"> = {
    report: ({ range: [start, end] }) => spans.push({ start, end }),
    createTranslator: () => () => ({ message: "", messageId: "", data: undefined }),
  };
  rule.create(context as RuleContext, {}).file?.({ content, filePath: "text" } as SourceCode);
  return spans;
}
