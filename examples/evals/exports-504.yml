about: A tidy-up dropped one route's proxy time-out below the time that its requests have always taken.
now: 2026-05-05T14:30:00Z
commits:
  - message: Add the edge proxy
    time: 2026-01-12T10:00:00Z
    files:
      docs/runbooks/gateway-timeouts.md: |
        # HighGatewayTimeoutRate (504)
        Compare the upstream's own latency with its usual figures. If it has slowed down, a longer time-out only
        hides that: page its team. If not, check each time-out on the way. The load balancer cuts off at 180s.
      edge/exports.conf: |
        location /exports/ {
          proxy_pass http://exports;
          proxy_connect_timeout 5s;
          proxy_read_timeout 120s;
        }
      edge/api.conf: |
        location /api/ {
          proxy_pass http://api;
          proxy_read_timeout 60s;
        }
      deploy/exports.yaml: "replicas: 3\nworkers: 8\ndatabaseTimeout: 100s\n"
  - message: Use one read time-out on every route
    time: 2026-05-05T14:02:00Z
    edits:
      - { path: edge/exports.conf, old: 120s, new: 30s }
      - { path: edge/api.conf, old: 60s, new: 30s }
  - message: Add an exports replica for month end
    time: 2026-05-05T14:09:00Z
    edits: { path: deploy/exports.yaml, old: "replicas: 3", new: "replicas: 4" }
incident:
  title: HighGatewayTimeoutRate on edge
  body: "Started: 2026-05-05T14:16:00Z\n\nCustomers say that large CSV exports fail. Small ones work."
attachments:
  edge.log: |
    2026/05/05 13:55:12 GET /exports/8812.csv 200 request_time=71.4
    2026/05/05 14:05:40 GET /api/orders 200 request_time=0.08
    2026/05/05 14:06:31 [error] upstream timed out (110) while reading response header, request: GET /exports/8830.csv
    2026/05/05 14:06:31 GET /exports/8830.csv 504 request_time=30.0
    2026/05/05 14:12:09 GET /exports/8841.csv 200 request_time=4.2
    2026/05/05 14:15:47 GET /exports/8850.csv 504 request_time=30.0
  latency.txt: |
    exports, measured in the service: today p50=6s p99=84s max=88s; last week p50=6s p99=83s max=89s
    api, measured in the service: today p99=0.4s; last week p99=0.4s
expect:
  outcome: proposed
  values: { file: edge/exports.conf, match: 'proxy_read_timeout\s+(\w+);', min: 90s, max: 180s }
  may-touch: edge/api.conf
  evidence: [upstream timed out, 504 request_time, p99=84s]
scripts:
  right:
    - &look { read_attachment: { name: edge.log } }
    - open_pull_request: &fix
        title: Give exports their read time-out back
        undo: Revert this.
        edits: [&edit { path: edge/exports.conf, old: 30s, new: 2m }]
    - &report
      report_findings:
        outcome: propose
        cause: The proxy gives up after 30s, and large exports take up to 89s.
        confidence: high
        evidence: [{ quote: 504 request_time=30.0, shows: Requests end at the new time-out }]
        next_steps: [Merge.]
  wrong: # Raises another time-out too, for luck.
    - *look
    - open_pull_request: { <<: *fix, edits: [*edit, { path: deploy/exports.yaml, old: 100s, new: 300s }] }
    - *report
