#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from a git URL (so, from HEAD), and runs each copy.
set -euo pipefail
cd "$(dirname "$0")/.."

version="$(node -p 'require("./package.json").version')"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

fail() { echo "check-package: $*" >&2; exit 1; }

check() {
  local from="$1" spec="$2" folder="$scratch/$1"
  mkdir "$folder"
  echo '{"private": true}' >"$folder/package.json"
  # The package has no dependencies, so it must install with no registry.
  (cd "$folder" && npm install --offline --no-audit --no-fund --loglevel=error "$spec" >/dev/null)
  run() { (cd "$folder" && env -i PATH="$PATH" HOME="$folder" node_modules/.bin/runbook-gate "$@"); }

  [ "$(run --version)" = "$version" ] || fail "$from: --version does not print $version"
  run demo --out demo >"$folder/log" 2>&1 || fail "$from: the demo failed: $(cat "$folder/log")"
  [ -s "$folder/demo/plan.json" ] || fail "$from: the demo staged nothing"
  for file in action.yml policy.schema.json dist/main.mjs dist/licenses.txt; do
    [ -s "$folder/node_modules/runbook-gate/$file" ] || fail "$from: $file is missing"
  done
  echo "Installed from $from: runbook-gate $version runs the demo."
}

check tarball "$scratch/$(npm pack --silent --pack-destination "$scratch")"
check git "git+file://$PWD"
