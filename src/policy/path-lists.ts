export const DEFAULT_POLICY_PATH = ".github/runbook-gate.yml";
export const DEFAULT_EDITABLE = ["**/*.{yaml,yml,json,toml,tf,tfvars,hcl,ini,conf,properties}"];

// In the lists below, each name matches at any depth and in any letter case, and a folder covers all in it.

/** Out of reach of every tool. */
export const SECRET_FILES = [
  ".env*",
  "*.env",
  "*.{pem,key,p12,pfx,jks,keystore,ppk,p8}",
  "id_{rsa,dsa,ecdsa,ed25519}*",
  "*.tfstate*",
  "{secrets,.secrets,.ssh,.aws,.kube,.gnupg}",
  "*.{secret,secrets,sops}.*",
  "enc-*",
  "{.netrc,.pgpass,.git-credentials,.htpasswd,kubeconfig,*.kubeconfig}",
];

/** No pull request touches these, by any setting or revert. */
export const PROTECTED: Record<string, string[]> = {
  "CI configuration": [
    "{.github,.gitlab,.gitea,.forgejo,.circleci,.buildkite,.ci,.tekton,.teamcity,.semaphore,.woodpecker,.husky}",
    "{.azure-pipelines,.azuredevops,.harness,.githooks}",
    "*.gitlab-ci.{yml,yaml}",
    "{.travis,.drone,.cirrus,.woodpecker,.appveyor,appveyor,.pre-commit-config,.mergify}.{yml,yaml,star,jsonnet}",
    "{azure-pipelines,bitbucket-pipelines,cloudbuild,buildspec,buildkite,codefresh,codemagic,bitrise}*.{yml,yaml,json}",
    "{atlantis,lefthook,.lefthook}.{yml,yaml}",
    "Jenkinsfile*",
    "action.{yml,yaml}",
  ],
  "a list of code owners": ["CODEOWNERS", "OWNERS", "OWNERS_ALIASES"],
  "an instruction file for agents": [
    "{CLAUDE,CLAUDE.local,AGENTS,AGENT,GEMINI,SKILL,copilot-instructions}.md",
    "{.claude,.cursor,.codex,.gemini,.windsurf,.continue,.roo,.kiro,.agents}",
    "{.cursorrules,.windsurfrules,.clinerules,.mcp.json,.aider*}",
  ],
  "git's own configuration": [".gitattributes", ".gitmodules", ".lfsconfig"],
};

/** Left out while `pull-requests.paths` is unset: these decide which code is installed and run. */
export const NOT_EDITABLE_BY_DEFAULT = [
  ".*",
  "{package,composer,deno,jsr,bower,vcpkg,elm,renovate}.json",
  "{pyproject,Cargo,pixi,Project,Manifest,Gopkg,gleam,bunfig,mise,*.versions}.toml",
  "{pubspec,Chart,pnpm-workspace,environment,package,stack,shard}.{yaml,yml}",
  "{gradle-wrapper,maven-wrapper}.properties",
  "{*-lock.*,*.lock,*.lock.*,npm-shrinkwrap.json}",
];
