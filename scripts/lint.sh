# shellcheck shell=bash

failed_checks=()

# check NAME COMMAND...: notes a failure and goes on, so that one run reports everything.
check() {
  say "$1"
  "${@:2}" || failed_checks+=("$1")
}

# clang-tidy needs compile_commands.json and the generated headers, but no object file.
generate_headers() {
  local headers
  compile build build.ninja
  mapfile -t headers < <(ninja -C build -t targets all | sed -n 's/\.h: CUSTOM_COMMAND.*/.h/p')
  compile build build.ninja "${headers[@]}"
}

# lint_cpp SCOPE FILE...
lint_cpp() {
  local scope=$1 file units=()
  shift
  need_build_tools clang-format-19 clang-tidy-22 python3
  check clang-format clang-format-19 --dry-run --Werror "$@"
  check includes python3 scripts/check_includes.py "$@"

  # In a whole run, headers are checked through the sources that include them.
  for file; do
    [[ $scope == tree && $file == *.h ]] || units+=("$file")
  done
  generate_headers
  check clang-tidy python3 scripts/tidy.py "${units[@]}"
}

lint_shell() {
  need shellcheck
  check shellcheck shellcheck --external-sources "$@"
}

# lint_web SCOPE FILE...
lint_web() {
  need_build_tools
  # Building the client is what installs node_modules/.
  compile build baize gateway/api.d.ts
  if [[ $1 == tree ]]; then
    check eslint+prettier npm run lint
  else
    check eslint npx --no-install eslint "${@:2}"
    check prettier npx --no-install prettier --check "${@:2}"
  fi
  check tsc npm run typecheck
}

dev_lint() {
  local scope=tree file files=() cpp=() shell=() web=()
  if (($#)); then
    scope=files
    for file; do
      [[ $file == /* ]] || file=${caller_directory:?}/$file
      [[ -f $file ]] || refuse "no such file: $file"
      files+=("$(realpath --relative-to . "$file")")
    done
  else
    need git
    mapfile -d '' files < <(git ls-files -z --cached --others --exclude-standard)
  fi

  for file in "${files[@]}"; do
    [[ -f $file ]] || continue
    case $file in
      *.cpp | *.h) cpp+=("$file") ;;
      *.sh | dev | scripts/*-server | scripts/*-servers | .ci/run | packaging/serve | packaging/debian/p*) shell+=("$file") ;;
      *.ts | *.tsx) web+=("$file") ;;
      *) [[ $scope == tree ]] || say "no check applies to $file" ;;
    esac
  done
  ((${#cpp[@]} + ${#shell[@]} + ${#web[@]})) || refuse "nothing to lint"

  if ((${#shell[@]})); then lint_shell "${shell[@]}"; fi
  if ((${#web[@]})); then lint_web "$scope" "${web[@]}"; fi
  if ((${#cpp[@]})); then lint_cpp "$scope" "${cpp[@]}"; fi

  if ((${#failed_checks[@]})); then
    local IFS=,
    say "failed: ${failed_checks[*]}"
    return 1
  fi
  say "all clean"
}
