const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|#[^\r\n]*/gs;

/** These write labels or samples that no target reported. A date function without an argument needs no series. */
const INVENTING = [
  /\b(label_replace|label_join|absent|absent_over_time|vector|histogram_quantiles)\s*\(/i,
  /\b(count_values)\b/i,
  /\b(minute|hour|day_of_\w+|days_in_month|month|year)\s*\(\s*\)/i,
  // MetricsQL, which VictoriaMetrics speaks, has more.
  /\b(label_(?:set|map|transform|copy|move)|alias|count_values_over_time|quantiles(?:_over_time)?|rand(?:_normal|_exponential)?|with)\s*\(/i,
];

/** A selector in braces, or a word that is no function, number or operator. */
const SELECTOR = /\{|(?<![\w:.])(?!(?:inf|nan|bool|atan2)(?![\w:]))[a-z_:][\w:]*(?![\w:]|\s*\()/i;

/** Why a query's result may hold its author's words or numbers in place of a measurement, or null. */
export function whyNotEvidence(query: string): string | null {
  const code = query.replace(STRING_OR_COMMENT, " ");
  const inventing = INVENTING.map((pattern) => pattern.exec(code)?.[1]).find(Boolean);
  if (inventing) return `uses ${inventing}, which makes up labels or values`;
  return SELECTOR.test(code) ? null : "reads no metric";
}

/** A comment would let the model write prose into the source's label. */
export function withoutComments(query: string): string {
  return query.replace(STRING_OR_COMMENT, (text) => (text.startsWith("#") ? " " : text));
}
