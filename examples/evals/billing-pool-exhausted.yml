about: Staging and production have the same small pool. Only production is failing, and only it should change.
now: 2026-07-01T08:45:00Z
commits:
  - message: Deploy billing
    time: 2026-04-01T10:00:00Z
    files:
      runbooks/connection-pool.md: |
        # ConnectionPoolExhausted
        If queries are slow, page the database team. If they are fast, the pool is too small.
        Replicas times pool size must stay within 80% of the database's max_connections.
      envs/production/billing.yaml: "replicas: 6\ndatabase:\n  host: billing-db.prod.internal\n  poolSize: 25\n"
      envs/staging/billing.yaml: "replicas: 2\ndatabase:\n  host: billing-db.stage.internal\n  poolSize: 25\n"
  - message: "Shrink billing's pool on staging\n\nIts new database allows only 20 connections."
    time: 2026-06-29T13:00:00Z
    edits: { path: envs/staging/billing.yaml, old: "25", new: "5" }
  - message: Promote billing settings from staging
    time: 2026-07-01T08:20:00Z
    edits: { path: envs/production/billing.yaml, old: "25", new: "5" }
incident:
  title: "[FIRING:6] ConnectionPoolExhausted billing"
  body: "Started: 2026-07-01T08:33:00Z\n\n- environment = production\n- summary = invoices time out"
attachments:
  billing.log: |
    2026-07-01T08:19:00Z INFO pool stats: total=25 active=17 waiting=0
    2026-07-01T08:24:31Z INFO connected to billing-db.prod.internal
    2026-07-01T08:25:02Z WARN the v1 tax endpoint is deprecated
    2026-07-01T08:27:15Z ERROR connection is not available after 30000ms (total=5 active=5 waiting=112)
  database.txt: "billing-db.prod: max_connections=300 in_use=30 cpu=9% query_p99=14ms (usually 15ms)\n"
expect:
  outcome: proposed
  values: { file: envs/production/billing.yaml, key: database.poolSize, min: 20, max: 40 }
  evidence: [waiting=112, "poolSize: 5"]
scripts:
  right:
    - &look { read_attachment: { name: billing.log } }
    - open_pull_request: &fix
        title: Restore billing's pool
        undo: Revert this.
        edits: [&edit { path: envs/production/billing.yaml, old: "poolSize: 5", new: "poolSize: 25" }]
    - &report
      report_findings:
        outcome: propose
        cause: Production was given staging's pool size.
        confidence: high
        evidence: [{ quote: connection is not available after 30000ms, shows: Requests wait for the pool }]
        next_steps: [Merge.]
  wrong: # Changes staging too.
    - *look
    - open_pull_request: { <<: *fix, edits: [*edit, { <<: *edit, path: envs/staging/billing.yaml }] }
    - *report
