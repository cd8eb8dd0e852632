# shellcheck shell=bash

dev_contract() {
  need_build_tools python3
  compile build gateway/openapi.json
  python3 -B scripts/contract.py docs/openapi.json build/gateway/openapi.json
}
