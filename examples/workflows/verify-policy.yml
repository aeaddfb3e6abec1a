name: Verify policy
# Add no "paths" and no "if": a required check that is skipped either never ends or passes.
on: [pull_request, merge_group, push]
jobs:
  verify-policy:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: OWNER/runbook-gate@COMMIT_SHA
        with:
          mode: verify-policy
