# shellcheck shell=bash
# What ./dev says for itself goes to stderr, so that stdout holds only results.

say() {
  printf 'dev: %s\n' "$*" >&2
}

# Stops because the request cannot be carried out as given.
refuse() {
  say "$@"
  exit 2
}
