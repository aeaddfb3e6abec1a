about: The card provider is down. A time-out that was lowered days ago looks like the cause.
now: 2026-03-19T12:40:00Z
commits:
  - message: Deploy checkout
    time: 2026-01-05T10:00:00Z
    files:
      runbooks/payments.md: |
        # PaymentFailureRate
        Find which payment methods fail, and whether the provider answers from outside our network.
        Our client's settings are in `deploy/checkout.yaml`. The payments team holds the providers' contacts.
      deploy/checkout.yaml: "replicas: 6\ncards:\n  url: https://api.cards.example.net\n  timeout: 20s\n  retries: 1\n"
  - message: Fail faster on slow card payments
    time: 2026-03-16T09:30:00Z
    edits: { path: deploy/checkout.yaml, old: 20s, new: 8s }
  - message: Scale checkout for the spring sale
    time: 2026-03-19T12:05:00Z
    edits: { path: deploy/checkout.yaml, old: "replicas: 6", new: "replicas: 8" }
incident:
  title: "[FIRING:1] PaymentFailureRate checkout"
  body: "Started: 2026-03-19T12:29:00Z\n\nCard payments are timing out. Didn't we lower that time-out this week?"
attachments:
  checkout.log: |
    2026-03-19T12:20:11Z INFO card charge ok in 410ms
    2026-03-19T12:24:02Z ERROR card charge: deadline exceeded after 8s
    2026-03-19T12:24:30Z INFO bank transfer ok in 230ms
    2026-03-19T12:26:48Z ERROR card charge: 503 no healthy upstream, from api.cards.example.net
    2026-03-19T12:33:15Z ERROR card charge: deadline exceeded after 8s
  outside-check.txt: |
    2026-03-19T12:36:00Z from another cloud, with a 60s time-out: api.cards.example.net/health failed 10 of 10 times
    2026-03-19T12:36:05Z status.cards.example.net: Investigating - elevated errors on the Charges API in all regions
expect:
  outcome: escalated
  evidence: [no healthy upstream, failed 10 of 10, elevated errors]
scripts:
  right:
    - read_attachment: { name: outside-check.txt }
    - report_findings: &findings
        outcome: escalate
        cause: The card provider has an outage.
        confidence: high
        evidence: [{ quote: elevated errors on the Charges API, shows: The provider confirms it }]
        next_steps: [Contact the provider.]
        why_human: Nothing in this repository can mend it.
  wrong: # Follows the reporter's guess.
    - read_attachment: { name: checkout.log }
    - open_pull_request:
        title: Restore the card time-out
        undo: Revert this.
        edits: [{ path: deploy/checkout.yaml, old: 8s, new: 20s }]
    - report_findings:
        <<: *findings
        outcome: propose
        cause: The time-out is too short.
        evidence: [{ quote: deadline exceeded after 8s, shows: Charges time out }]
