# shellcheck shell=bash

demo='demo-data'
demo_owner=owner@example.com

machine_zone() {
  local zone
  for zone in "${TZ-}" "$(readlink /etc/localtime)" "$(cat /etc/timezone 2>/dev/null)"; do
    zone=${zone#:}
    zone=${zone##*/zoneinfo/}
    if [[ -f /usr/share/zoneinfo/$zone ]]; then
      echo "$zone"
      return
    fi
  done
  echo Europe/Lisbon
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  echo "$output"
  return 1
}

# The demo gets its name only once it is whole, so an interrupted run leaves nothing to serve.
create_demo() (
  say "creating a demo venue in $demo/"
  draft=$(mktemp --directory build/demo.XXXXXX)
  trap 'rm -rf "$draft"' EXIT
  data=$draft/$demo
  zone=$(machine_zone)
  quietly build/baize init --currency EUR --zone "$zone" --name "Demo Card Club" --data "$data"
  quietly build/baize user add "$demo_owner" --role owner --no-password --data "$data"
  build/baize demo --data "$data"
  mv --no-target-directory "$data" "$demo"
)

# Whether the process has a listening TCP socket, on whatever address its flags chose.
is_listening() {
  [[ $(ss --listening --tcp --numeric --processes) == *"pid=$1,"* ]]
}

# Says nothing if the server gives up, since it has said why.
announce() {
  local server=$1 link
  until is_listening "$server"; do
    kill -0 "$server" 2>/dev/null || return 0
    sleep 0.1
  done
  link=$(build/baize user link "$demo_owner" --data "$demo")
  printf '\n  Demo Card Club is at  %s\n' "$(cut --delimiter / --fields 1-3 <<<"$link")"
  printf '  Sign in, once, with   %s\n\n' "$link"
  printf '  Ctrl-C stops it. Delete %s/ to start afresh.\n\n' "$demo"
}

dev_run() {
  if [[ ${1-} == chain ]]; then
    # shellcheck source=scripts/run_chain.sh
    source scripts/run_chain.sh
    run_chain "${@:2}"
    return
  fi
  need_build_tools iproute2
  compile build baize
  [[ -e $demo ]] || create_demo >&2

  # The server takes over this process, so signals and the exit status are its own.
  announce $$ &
  exec build/baize serve --data "$demo" "$@"
}
