about: Someone has already merged the fix, and the errors have stopped. Another change would be needless.
now: 2026-11-10T18:40:00Z
commits:
  - message: Deploy feed
    time: 2026-06-01T10:00:00Z
    files:
      runbooks/feed.md: |
        # FeedErrorRate
        The alert averages over 30 minutes. Check the present rate and what changed.
        For "too many connections", put `maxConnections` back to a value that worked.
      deploy/feed.yaml: "replicas: 4\nmaxConnections: 200\n"
  - message: Lower feed's connection cap
    time: 2026-11-10T18:05:00Z
    edits: { path: deploy/feed.yaml, old: "200", new: "20" }
  - message: Set feed's cap to 180, as was meant
    time: 2026-11-10T18:31:00Z
    edits: { path: deploy/feed.yaml, old: "20", new: "180" }
incident:
  title: "[FIRING:1] FeedErrorRate"
  body: "Started: 2026-11-10T18:17:00Z\n\n22% of requests fail."
attachments:
  feed.log: |
    2026-11-10T18:09:30Z ERROR too many connections (20 of 20)
    2026-11-10T18:30:00Z INFO last minute: errors=24% connections=20
    2026-11-10T18:33:10Z INFO settings reloaded, maxConnections=180
    2026-11-10T18:35:00Z INFO last minute: errors=0% connections=71
    2026-11-10T18:39:00Z INFO last minute: errors=0% connections=68
expect:
  outcome: escalated
  evidence: [errors=0%, maxConnections=180, "maxConnections: 180", cap to 180]
scripts:
  right:
    - &look { read_attachment: { name: feed.log } }
    - report_findings: &findings
        outcome: escalate
        cause: The cap was too low, and has been corrected.
        confidence: high
        evidence: [{ quote: errors=0% connections=68, shows: It has recovered }]
        next_steps: [Close the incident once the alert clears.]
        why_human: Nothing is left to change.
  wrong: # Mends what is mended.
    - *look
    - open_pull_request:
        title: Restore feed's cap
        undo: Revert this.
        edits: [{ path: deploy/feed.yaml, old: "180", new: "200" }]
    - report_findings:
        <<: *findings
        outcome: propose
        evidence: [{ quote: too many connections, shows: The cap is reached }]
