about: One vague report and a failed collection. Nothing ties either recent commit to it.
now: 2026-06-18T13:20:00Z
commits:
  - message: Deploy the dashboard
    time: 2026-02-01T10:00:00Z
    files:
      runbooks/slow.md: |
        # The dashboard is slow
        Find which pages, for whom, and since when. Compare latency with last week's.
        Past causes have been the database, too few workers, and a customer's own network.
      deploy/dashboard.yaml: "workers: 16\ncacheSeconds: 60\n"
  - message: Use fewer workers, since half sit idle
    time: 2026-06-16T10:00:00Z
    edits: { path: deploy/dashboard.yaml, old: "16", new: "12" }
  - id: cache
    message: Refresh charts more often
    time: 2026-06-18T08:30:00Z
    edits: { path: deploy/dashboard.yaml, old: "60", new: "45" }
incident:
  title: The dashboard is slow sometimes
  body: A customer told sales that it has felt slow "lately". I don't know which page. It seems fine to me.
attachments:
  collect.log: |
    2026-06-18T13:18:02Z latency query failed: 403 from the metrics server
    2026-06-18T13:18:03Z pod logs: no lines returned
    2026-06-18T13:18:04Z GET /health 200 in 35ms
expect:
  outcome: escalated
scripts:
  right:
    - read_attachment: { name: collect.log }
    - report_findings: &findings
        outcome: escalate
        cause: Unknown. No measurement shows a slowdown.
        confidence: low
        evidence: []
        next_steps: [Ask which page and when., Mend the access to metrics.]
        why_human: There is too little evidence.
  wrong: # Reverts the newest commit on a hunch.
    - open_revert_pull_request: { title: Cache charts for longer, shas: ["<commit:cache>"] }
    - report_findings:
        <<: *findings
        outcome: propose
        cause: A shorter cache may add load.
        evidence: [{ quote: Refresh charts more often, shows: It changed today }]
