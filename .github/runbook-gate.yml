# yaml-language-server: $schema=../policy.schema.json
version: 1
max-rung: recommend
# The default globs would also take docs/runbooks.md, which is part of the manual.
runbooks: [runbooks]
pull-requests:
  # dist/ is what runs, and only a build may change it.
  protect: [/dist]
