# shellcheck shell=bash

dev_build() {
  need_build_tools
  compile build "${@:-baize}"
}
