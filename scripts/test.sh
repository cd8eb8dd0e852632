# shellcheck shell=bash

doctest_suites=(events projections rules engine replay gateway links chain cli process sim)
passed=0
failed=0
failed_suites=()

# tally SUITE STATUS PASSED FAILED: a suite that ended badly or ran nothing counts as a failure,
# even when it blames no test.
tally() {
  local suite=$1 status=$2 good=${3:-0} bad=${4:-0}
  if ((bad == 0 && status != 0)); then
    say "$suite exited with status $status"
    bad=1
  elif ((bad == 0 && good == 0)); then
    say "$suite ran no test"
    bad=1
  fi
  passed=$((passed + good))
  failed=$((failed + bad))
  ((bad == 0)) || failed_suites+=("$suite")
}

# Runs a command, showing its output and keeping it for `reported`.
transcribe() {
  "$@" 2>&1 | tee "$transcript"
}

# Prints the first group of the last line of the transcript that matches a regular expression.
reported() {
  sed --quiet --regexp-extended "s/^$1\$/\\1/p" "$transcript" | tail --lines 1
}

run_doctest() {
  local suite=$1 word options=() status=0
  for word in "${@:2}"; do
    [[ $word == -* ]] || word="--test-case=*${word//,/\\,}*"
    options+=("$word")
  done
  transcribe "$directory/tests/${suite}_test" "${options[@]}" || status=$?
  local totals='\[doctest\] test cases:.*'
  tally "$suite" "$status" \
    "$(reported "$totals ([0-9]+) passed.*")" "$(reported "$totals ([0-9]+) failed.*")"
}

run_scripts() {
  local status=0 ran bad
  transcribe python3 -B -m unittest discover --start-directory scripts --pattern '*_test.py' \
    ${1:+-k "$1"} || status=$?
  ran=$(reported 'Ran ([0-9]+) tests? in .*')
  bad=$(grep --count --extended-regexp '^(FAIL|ERROR): ' "$transcript") || true
  tally scripts "$status" $((ran > bad ? ran - bad : 0)) "$bad"
}

run_web() {
  local status=0
  npm run typecheck || status=$?
  transcribe npm test || status=$?
  tally web "$status" "$(reported '# pass ([0-9]+)')" "$(reported '# fail ([0-9]+)')"
}

# Installs and builds what the named suites need.
prepare() {
  local suite packages=(python3) targets=()
  for suite; do
    case $suite in
      scripts) targets+=(gateway/{,core-}openapi.json) ;;
      links)
        targets+=(tests/links_test)
        packages+=(faketime nats-server mosquitto)
        ;;
      chain)
        targets+=(tests/chain_test)
        packages+=(nats-server postgresql python3-cryptography)
        ;;
      process)
        targets+=(tests/process_test)
        packages+=(faketime)
        ;;
      web)
        targets+=(baize gateway/api.d.ts)
        packages+=(faketime nats-server postgresql mosquitto)
        command -v chromium >/dev/null || packages+=(chromium)
        command -v chromium-headless-shell >/dev/null || packages+=(chromium-headless-shell)
        ;;
      cli)
        targets+=(tests/cli_test)
        # Other people's programs, which must accept the exports and the proofs.
        packages+=(beancount hledger python3-cryptography)
        ;;
      *) targets+=("tests/${suite}_test") ;;
    esac
  done
  need_build_tools "${packages[@]}"
  compile "$directory" "${targets[@]}"
}

dev_test() {
  local directory=build suite suites=("${doctest_suites[@]}" scripts web)
  if [[ ${1-} == --sanitized || ${1-} == --threads ]]; then
    directory=build-${1#--}
    shift
    # The others preload a library, cap the server's memory, or have no threads of their own.
    suites=(events projections rules engine replay gateway links chain cli)
    # The sanitizers' usual status of 1 is one that tests expect of `baize verify`.
    export ASAN_OPTIONS=exitcode=99:detect_stack_use_after_return=1:${ASAN_OPTIONS-}
    # A test of reset links turns the server's clock with a preloaded library.
    ASAN_OPTIONS=verify_asan_link_order=0:$ASAN_OPTIONS
    export UBSAN_OPTIONS=exitcode=99:print_stacktrace=1:${UBSAN_OPTIONS-}
    export TSAN_OPTIONS=exitcode=99:suppressions=$PWD/tests/tsan.supp:${TSAN_OPTIONS-}
  fi
  if (($#)); then
    [[ " ${suites[*]} " == *" $1 "* ]] || refuse "no suite '$1'; there are: ${suites[*]}"
    [[ $1 != web || $# == 1 ]] || refuse "the web suite takes no filter"
    suites=("$1")
    shift
  fi
  prepare "${suites[@]}"

  export BAIZE=$PWD/$directory/baize
  transcript=$(mktemp)
  trap 'rm -f "$transcript"' EXIT
  for suite in "${suites[@]}"; do
    say "testing $suite"
    case $suite in
      scripts) run_scripts "$@" ;;
      web) run_web ;;
      *) run_doctest "$suite" "$@" ;;
    esac
  done

  ((failed == 0)) || say "failures in: ${failed_suites[*]}"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}
