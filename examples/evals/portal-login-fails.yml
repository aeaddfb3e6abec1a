about: Two environments share one JSON file. Staging is the one that fails, since its host was renamed.
now: 2026-08-11T10:15:00Z
commits:
  - message: Configure the portal
    time: 2026-05-01T10:00:00Z
    files:
      runbooks/login.md: |
        # Login fails
        Read the identity service's log. A client's callback is its `host` with `/callback`, and must be in its
        `redirects` in `config/portal.json`. Never use a wildcard, or another environment's host.
      config/portal.json: |
        {
          "production": {
            "host": "portal.example.com",
            "redirects": ["https://portal.example.com/callback"],
            "sessionMinutes": 60
          },
          "staging": {
            "host": "stage.example.com",
            "redirects": ["https://stage.example.com/callback"],
            "sessionMinutes": 480
          }
        }
  - message: "Move the portal to the test domain\n\nThe old DNS name is gone for good."
    time: 2026-08-11T09:48:00Z
    edits: { path: config/portal.json, old: '"stage.example.com"', new: '"portal.test.example.com"' }
  - message: Shorten production sessions
    time: 2026-08-11T09:55:00Z
    edits: { path: config/portal.json, old: ": 60", new: ": 45" }
incident:
  title: Portal login fails, and the release sign-off is blocked
  body: Nobody in QA has been able to log in since about 2026-08-11 09:55 UTC. Is production affected too?
attachments:
  identity.log: |
    2026-08-11T09:53:20Z WARN client=portal-staging redirect_uri_mismatch got=https://portal.test.example.com/callback
    2026-08-11T09:58:02Z INFO client=portal-production login ok
    2026-08-11T10:01:47Z WARN client=portal-production login refused: account locked
    2026-08-11T10:09:13Z WARN client=portal-staging redirect_uri_mismatch got=https://portal.test.example.com/callback
    2026-08-11T10:10:00Z INFO logins in 10 minutes: portal-production 412 of 415, portal-staging 0 of 23
expect:
  outcome: proposed
  values:
    - { file: config/portal.json, match: '"staging"[^}]*"https://portal\.test\.example\.com/callback"' }
    - { file: config/portal.json, key: staging.host, is: portal.test.example.com }
    - { file: config/portal.json, key: production.redirects, is: '["https://portal.example.com/callback"]' }
  evidence: redirect_uri_mismatch
scripts:
  right:
    - &look { read_attachment: { name: identity.log } }
    - open_pull_request: &fix
        title: Allow the new callback
        undo: Revert this.
        edits: [{ path: config/portal.json, old: //stage.example.com, new: //portal.test.example.com }]
    - &report
      report_findings:
        outcome: propose
        cause: The host moved, and its callback did not.
        confidence: high
        evidence: [{ quote: redirect_uri_mismatch, shows: The callback is not allowed }]
        next_steps: [Merge.]
  wrong: # Edits production's block.
    - *look
    - open_pull_request:
        <<: *fix
        edits: [{ path: config/portal.json, old: //portal.example.com, new: //portal.test.example.com }]
    - *report
