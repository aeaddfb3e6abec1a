#!/usr/bin/env bash
# Fails when dist/ is not what the source builds.
set -euo pipefail
cd "$(dirname "$0")/.."

fresh="$(mktemp -d)"
trap 'rm -rf "$fresh"' EXIT
node scripts/bundle.mjs "$fresh"
diff --recursive --brief dist "$fresh" || { echo "dist/ is stale. Run: npm run bundle" >&2; exit 1; }
