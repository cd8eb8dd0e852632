# shellcheck shell=bash

dev_contract() {
  need_build_tools python3
  compile build gateway/{,core-}openapi.json
  local name
  for name in {,core-}openapi.json; do
    python3 -B scripts/contract.py "docs/$name" "build/gateway/$name"
  done
}
