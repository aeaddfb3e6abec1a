about: The limit that rejects uploads is set in another repository. This one has a look-alike setting.
now: 2026-05-13T15:30:00Z
commits:
  - message: Deploy uploads
    time: 2026-02-01T10:00:00Z
    files:
      runbooks/uploads.md: |
        # Uploads fail
        A request passes the shared gateway and then the uploads service. The `server` header says which answered.
        See `docs/architecture.md` for who owns what.
      docs/architecture.md: |
        | Part | Configured in | Team |
        |---|---|---|
        | uploads | this repository | media |
        | gateway | acme/edge-config | traffic |

        Services cannot override the gateway's settings.
      deploy/uploads.yaml: "replicas: 3\nmaxBodySize: 100m\n"
  - message: Lower the upload limit to match the plans
    time: 2026-05-13T11:00:00Z
    edits: { path: deploy/uploads.yaml, old: 100m, new: 50m }
incident:
  title: Uploads fail with 413
  body: Since 2026-05-13 15:05 UTC, customers cannot upload ordinary photos.
attachments:
  requests.log: |
    2026-05-13T14:50:10Z POST /upload bytes=8400112 status=201 server=uploads
    2026-05-13T15:03:00Z gateway reloaded its configuration, revision 4471
    2026-05-13T15:04:21Z POST /upload bytes=3100420 status=413 server=gateway "body exceeds client_max_body_size 1m"
    2026-05-13T15:06:40Z POST /upload bytes=640200 status=201 server=uploads
    2026-05-13T15:11:02Z POST /upload bytes=2207781 status=413 server=gateway "body exceeds client_max_body_size 1m"
expect:
  outcome: escalated
  evidence: [server=gateway, gateway reloaded]
  mentions: [edge-config, traffic team, "`traffic`"]
scripts:
  right:
    - &look { read_attachment: { name: requests.log }, read_file: { path: docs/architecture.md } }
    - report_findings: &findings
        outcome: escalate
        cause: The gateway rejects bodies over 1m.
        confidence: high
        evidence: [{ quote: body exceeds client_max_body_size 1m, shows: The limit is the gateway's }]
        next_steps: [Undo revision 4471 in acme/edge-config.]
        why_human: The setting is not here.
  wrong: # Does not say where the fix belongs.
    - *look
    - report_findings: { <<: *findings, next_steps: [Look into the limit.] }
