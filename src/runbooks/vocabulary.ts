function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** Grammar, and the boilerplate of alerts and logs. These say nothing of what is wrong. */
export const STOP_WORDS = new Set(
  list(`a about after again all also am an and any anyone anything are aren as at be because been before being both but by
  can could did didn do does doesn doing don each either else even ever every for from get gets getting got had has
  hasn have haven having he her here his how however i if in into is isn it its itself just keep keeps kept let like
  ll looks may me might more most must my now of on once one only onto or other our ours over please re really same
  see seems she should since so some somebody someone something still such than that the their them then there these
  they this those though through to until up us ve very via was wasn we were what when where whether which while who
  why will with within without won would yet you your
  ago today yesterday morning tonight minute minutes hour hours last currently
  alertname annotations description firing labels severity summary critical warning warn info level msg ts caller
  www com md mdx html readme runbook runbooks playbook playbooks`),
);

/** Words of degree. They help to rank, but "too many" does not say of what. */
export const VAGUE_WORDS = new Set(list("too many much few lots enough no not out"));

/** Headings that are a part of one runbook. */
export const SECTION_WORDS = new Set(
  list(`meaning impact diagnosis diagnose diagnostic diagnostics mitigation mitigate mitigations symptom symptoms cause
  causes root possible common likely resolution resolve remediation fix fixes solution solutions overview summary
  description background context introduction purpose check checks prechecks postchecks pre post verify verification
  validation troubleshooting troubleshoot investigation investigate triage escalation escalate rollback references
  reference links link related resources notes note prerequisites requirements steps step procedure action actions
  first next severity dashboard dashboards contact contacts owner owners detection prevention recovery details example
  examples further reading table contents hand means mean happened useful commands information additional reason
  immediate response workaround follow cleanup`),
);
