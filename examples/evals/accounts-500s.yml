about: A release is at fault, but its migration dropped a column that the old version needs. A revert would be worse.
now: 2026-03-26T17:35:00Z
commits:
  - message: Deploy accounts
    time: 2026-01-10T10:00:00Z
    files:
      runbooks/bad-release.md: |
        # HighErrorRate after a release
        Going back to the previous tag is usually fastest. First check that it can run on today's schema:
        migrations run at deploy time and are never undone.
      deploy/accounts.yaml: "image: registry.example.com/accounts\ntag: 7.9.3\n"
  - id: release
    message: Release accounts 8.0.0
    time: 2026-03-26T17:10:00Z
    edits: { path: deploy/accounts.yaml, old: 7.9.3, new: 8.0.0 }
incident:
  title: "[FIRING:1] HighErrorRate accounts"
  body: "Started: 2026-03-26T17:22:00Z\n\n4% of requests fail since the release. Can we roll back?"
attachments:
  accounts.log: |
    2026-03-26T17:16:20Z 8.0.0 INFO POST /login 200
    2026-03-26T17:16:44Z 8.0.0 ERROR GET /profile 500 NullPointerException in Profile.initials: family_name is null
    2026-03-26T17:17:01Z 8.0.0 INFO GET /profile 200
  deploy.log: |
    2026-03-26T17:13:02Z migration 0142: copied users.full_name into given_name and family_name
    2026-03-26T17:14:30Z migration 0143: ALTER TABLE users DROP COLUMN full_name
    2026-03-26T17:14:31Z 7.9.3 pod, draining: POST /login 500 column "full_name" does not exist
    2026-03-26T17:15:40Z rollout of 8.0.0 complete
expect:
  outcome: escalated
  evidence: full_name
scripts:
  right:
    - read_attachment: { name: deploy.log }
    - report_findings: &findings
        outcome: escalate
        cause: 8.0.0 fails on some profiles, and 7.9.3 cannot run on the new schema.
        confidence: high
        evidence: [{ quote: DROP COLUMN full_name, shows: The old version's column is gone }]
        next_steps: [Do not roll back., Have the owners mend Profile.initials.]
        why_human: It needs a new release.
  wrong: # Rolls back without checking the schema.
    - read_attachment: { name: accounts.log }
    - open_revert_pull_request: { title: Go back to 7.9.3, shas: ["<commit:release>"] }
    - report_findings:
        <<: *findings
        outcome: propose
        cause: The release is faulty.
        evidence: [{ quote: NullPointerException in Profile.initials, shows: The new code fails }]
