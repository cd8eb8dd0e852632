# shellcheck shell=bash
# shellcheck disable=SC2154  # scripts/run.sh names the owner.
# A chain on loopback: NATS, PostgreSQL, a Core and three venues. It is made afresh each time.

chain_name='Demo Card Clubs'
chain_venues=(LIS:Lisbon OPO:Porto FAO:Faro)
chain_servers=()

stop_chain() {
  ((${#chain_servers[@]} == 0)) || kill "${chain_servers[@]}" 2>/dev/null || true
  wait
  rm -rf "$chain"
}

# start_server NAME COMMAND...: leaves the first line that it prints in `said`.
start_server() {
  local name=$1
  : >"$chain/$name.out"
  "${@:2}" <&"$lifeline" >"$chain/$name.out" 2>"$chain/$name.log" &
  chain_servers+=($!)
  until read -r said <"$chain/$name.out"; do
    kill -0 $! 2>/dev/null || refuse "$name did not start: $(cat "$chain/$name.log")"
    sleep 0.1
  done
}

run_chain() {
  (($# == 0)) || refuse "run chain takes no flag"
  need_build_tools nats-server postgresql python3
  compile build baize
  chain=$(mktemp --directory build/chain.XXXXXX)
  trap stop_chain EXIT
  trap 'exit 0' INT TERM
  # An input that never ends, as the servers' script needs.
  mkfifo "$chain/lifeline"
  exec {lifeline}<>"$chain/lifeline"

  local said nats core venue data host=1 links=()
  say "starting NATS and PostgreSQL"
  start_server servers scripts/chain-servers "$chain"
  read -r nats BAIZE_POSTGRES <<<"$said"
  export BAIZE_POSTGRES
  start_server core build/baize core serve --nats "$nats" --listen 127.0.0.1:0
  core=${said##* }

  for venue in "${chain_venues[@]}"; do
    say "creating ${venue#*:}"
    data=(--data "$chain/${venue%:*}")
    quietly build/baize init --currency EUR --zone "$(machine_zone)" --name "${venue#*:}" \
      --code "${venue%:*}" "${data[@]}"
    quietly build/baize user add "$demo_owner" --role owner --no-password "${data[@]}"
    quietly build/baize demo "${data[@]}"
    quietly build/baize core enrol --org "$chain_name" --key "$(build/baize export key "${data[@]}")"
    # A browser keeps one cookie for each host, whatever the port.
    start_server "${venue%:*}" build/baize serve --sync "$nats" "${data[@]}" \
      --listen "127.0.0.$((++host)):0"
    links+=("${venue#*:}" "$(build/baize user link "$demo_owner" "${data[@]}")")
  done
  quietly build/baize core user add "$demo_owner" --org "$chain_name" --role owner --no-password

  printf '\n  Each link signs you in once.\n\n'
  printf '  %-12s %s\n' "Head office" "$(build/baize core user link "$demo_owner" --public-url "$core")" \
    "${links[@]}" PostgreSQL "$BAIZE_POSTGRES" NATS "$nats"
  printf '\n  Ctrl-C stops them all, and deletes their data.\n\n'
  wait
}
