name: verify-policy

on:
  push:
  pull_request:
  merge_group:

permissions: {}

jobs:
  verify-policy:
    name: verify-policy
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: npm ci --ignore-scripts
      - name: The source compiles
        run: npm run typecheck
      - name: Wrong tags do not
        run: npm run test:types
      - name: Imports point down
        run: npm run lint:imports
      # The committed dist/ could be older than the source that this commit changes.
      - name: Build from the source
        run: npm run bundle
      - name: Verify the policy
        uses: ./
        with:
          mode: verify-policy
