# shellcheck shell=bash

dev_bench() {
  need_build_tools hledger ledger nats-server postgresql
  compile build baize tests/bench/bench tests/bench/bare_server

  # Not under /tmp, which may be in memory, where a sync costs nothing.
  scratch=$(mktemp --directory build/bench.XXXXXX)
  trap 'rm -rf "$scratch"' EXIT
  build/tests/bench/bench --baize build/baize --bare-server build/tests/bench/bare_server \
    --postgres "$(pg_config --bindir)" --scratch "$scratch" "$@"
}
