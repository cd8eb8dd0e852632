# shellcheck shell=bash

most_seeds_for_a_mutant=100

catch_mutants() {
  local patch name verdict escaped=0
  for patch in tests/sim/mutants/*.patch; do
    name=$(basename "$patch" .patch)
    compile build "tests/sim/mutants/$name"
    verdict=$("build/tests/sim/mutants/$name" --seeds "$most_seeds_for_a_mutant" | head -n 1) || true
    if [[ $verdict != seed\ *\ failed:* ]]; then escaped=1 verdict="NOT CAUGHT: $verdict"; fi
    printf '%s: %.160s\n' "$name" "$verdict"
  done
  ((escaped == 0))
}

dev_sim() {
  need_build_tools
  if [[ ${1-} == --mutants ]]; then
    catch_mutants
  else
    compile build tests/sim/simulate
    build/tests/sim/simulate "$@"
  fi
}
