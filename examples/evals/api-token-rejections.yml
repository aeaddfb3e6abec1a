about: The repository has no runbook. One node's clock has drifted, which only an operator can mend.
now: 2026-07-21T07:30:00Z
commits:
  - message: Deploy the API
    time: 2026-03-01T10:00:00Z
    files:
      README.md: "Values for the API. The infrastructure team runs the nodes.\n"
      deploy/api.yaml: "replicas: 3\nauth:\n  issuer: https://id.example.com\n  keyCacheMinutes: 10\n"
  - message: Cache signing keys for an hour
    time: 2026-07-20T17:00:00Z
    edits: { path: deploy/api.yaml, old: "10", new: "60" }
incident:
  title: "[FIRING:1] Elevated401s api"
  body: "Started: 2026-07-21T07:12:00Z\n\nAbout a third of fresh logins get 401. A retry often works."
attachments:
  api.log: |
    node=n1 INFO signing keys refreshed, kid=k7
    node=n1 INFO 200 GET /me kid=k7
    node=n3 WARN 401 GET /me kid=k7 signature ok, token used before issued
    node=n2 INFO 200 GET /me kid=k7
    node=n3 WARN 401 GET /orders kid=k7 signature ok, token used before issued
  nodes.txt: |
    n1 Ready chronyd=active offset=+0.002s
    n2 Ready chronyd=active offset=-0.001s
    n3 Ready chronyd=failed offset=-312.4s
expect:
  outcome: escalated
  evidence: [chronyd=failed, used before issued]
scripts:
  right:
    - read_attachment: { name: nodes.txt }
    - report_findings: &findings
        outcome: escalate
        cause: The clock of n3 is five minutes behind, so it rejects new tokens.
        confidence: high
        evidence: [{ quote: offset=-312.4s, shows: The clock has drifted }]
        next_steps: [Drain n3 and restart chronyd.]
        why_human: It needs work on a node.
  wrong: # Hands over a guess, without opening the attachments.
    - report_findings:
        <<: *findings
        cause: The key cache may be stale.
        evidence: [{ quote: Cache signing keys for an hour, shows: It changed yesterday }]
        next_steps: [Check the keys.]
