/** "Alert name", "alert_name" and "AlertName" are one key to these patterns. */
const oneOf =
  (pattern: RegExp) =>
  (key: string): boolean =>
    pattern.test(key.toLowerCase().replace(/[^\p{L}\d]/gu, ""));

export const isAlertNameKey = oneOf(/^(?:alert|alarm|alertrule|rule|monitor|check)name$/);
export const isAlertKey = oneOf(/^(?:alert|alarm|alertrule|monitor|alerte|alerta|alarma|alarme|アラート名?|告警名称)$/);
export const isRunbookKey = oneOf(/runbook|playbook/);
/** A redactor may not recognise such a value once it is separated from its key. */
export const isSecretKey = oneOf(
  /pass(?:w|phrase|$)|pwd|secret(?!name)|token|credential|auth(?:orization|$)|cookie|key$/,
);
/** Most reliable first: an error may have been first seen, and a pod created, long before this incident. */
export const START_KEYS = [
  "(?:alert|incident)?(?:starts?|started|began|fired|triggered|active)(?:at|on|time|date)?|" +
    "(?:active|firing|down)since|statechangetime|beginn|startzeit|début|inicio|início|開始時刻|开始时间",
  "(?:alert|incident)?(?:detected|opened)(?:at|on|time|date)?|since|seit|depuis|desde",
  "timestamp",
  "(?:alert|incident)?(?:created|firstseen)(?:at|on|time|date)?",
].map((names) => oneOf(new RegExp(`^(?:${names})(?:utc)?$`)));
export const isStartKey = (key: string): boolean => START_KEYS.some((isKey) => isKey(key));
/** Well-known label keys. They show whether a table has its keys in the header or in the first column. */
export const isCommonKey = oneOf(
  /^(?:alert(?:name)?|severity|priority|status|service|namespace|cluster|pod|instance|host|node|job|region|env(?:ironment)?)$/,
);
/** The heading over a column of values. */
export const isValueHeading = oneOf(/^(?:values?|details?|wert|valeur|valor|値|值)?$/);
