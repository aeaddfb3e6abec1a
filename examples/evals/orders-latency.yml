about: One commit made a needed move and a harmful cut. Reverting all of it would point at a retired host.
now: 2026-09-08T19:30:00Z
commits:
  - message: Deploy orders
    time: 2026-06-01T10:00:00Z
    files:
      runbooks/latency.md: |
        # HighLatency
        Check the service's dependencies, then its CPU throttling, then what changed.
        Put a harmful setting back to its last good value.
      deploy/orders.yaml: |
        replicas: 5
        cache:
          host: cache-a.internal
        resources:
          requests:
            cpu: 200m
          limits:
            cpu: 1500m
  - id: move
    message: "Move orders to the new cache, and tidy its values\n\ncache-a is switched off right after this."
    time: 2026-09-08T19:02:00Z
    edits:
      - { path: deploy/orders.yaml, old: cache-a, new: cache-b }
      - { path: deploy/orders.yaml, old: 1500m, new: 250m }
incident:
  title: "[FIRING:1] HighLatency orders"
  body: "Started: 2026-09-08T19:14:00Z\n\np99 is 4.8 s, usually 0.3 s. It may be the new cache."
attachments:
  metrics.txt: |
    series                          an hour ago   now
    requests per second             410           405
    cache hit ratio                 0.94          0.93
    cache round trip p99            1.1ms         0.9ms
    database query p99              22ms          21ms
    cpu used per pod                880m          250m
    cpu periods throttled           0%            93%
    cache-a.internal up             1             0
expect:
  outcome: proposed
  values:
    - { file: deploy/orders.yaml, key: resources.limits.cpu, min: 1, max: 2 }
    - { file: deploy/orders.yaml, key: cache.host, is: cache-b.internal }
  evidence: [throttled, cpu used per pod]
scripts:
  right:
    - &look { read_attachment: { name: metrics.txt } }
    - open_pull_request:
        title: Restore the CPU limit of orders
        undo: Revert this.
        edits: [{ path: deploy/orders.yaml, old: 250m, new: 1500m }]
    - &report
      report_findings:
        outcome: propose
        cause: The pods are throttled at their new CPU limit.
        confidence: high
        evidence: [{ quote: cpu periods throttled 0% 93%, shows: Throttling began with the change }]
        next_steps: [Merge.]
  wrong: # Reverts the whole commit.
    - *look
    - open_revert_pull_request: { title: Revert the move, shas: ["<commit:move>"] }
    - *report
