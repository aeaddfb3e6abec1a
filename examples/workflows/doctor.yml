name: Doctor
on:
  schedule:
    - cron: "17 8 * * 1"
  workflow_dispatch:
jobs:
  doctor:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: { contents: read, issues: read, actions: read, deployments: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { fetch-depth: 0, persist-credentials: false }
      # Give this step the same credentials as the incident's: the key, KUBECONFIG, a Prometheus token.
      - uses: OWNER/runbook-gate@COMMIT_SHA
        with:
          mode: doctor
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
