# shellcheck shell=bash

dev_build() {
  local directory=build
  if [[ ${1-} == --sanitized ]]; then
    directory=build-sanitized
    shift
  fi
  need_build_tools
  compile "$directory" "${@:-baize}"
}
