name: Probe
description: A small action with which the rig checks its own runner and artifact service.
inputs:
  mode: { description: "`apply` downloads the artifact; any other uploads it.", default: respond }
  github-token: { description: Echoed., default: "${{ github.token }}" }
  anthropic-api-key: { description: Unused. }
  anthropic-base-url: { description: Unused. }
runs: { using: node24, main: step.mjs, post: step.mjs }
