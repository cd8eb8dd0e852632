# shellcheck shell=bash

parsers=(requests tables workbooks feeds hands events bundles checkpoints)

# Clang compiles these for coverage, ASan and UBSan. They are linked ahead of the ordinary build's
# libraries, which give the rest.
instrumented=(
  engine/{base64,log/merkle,log/notes,log/proofs,rules/closes/closing}.cpp
  events/{flat,id,json_reader,json_writer,money,postings,text,time,type}.cpp
  gateway/{commands,http,routes/table,transport/wire}.cpp
  gateway/importers/*.cpp gateway/importers/*/*.cpp
  replay/{exports/bundle_reader,proofs,story}.cpp
)

build_fuzzer() {
  local checks=('-fsanitize=fuzzer,address,undefined' -fno-sanitize-recover=all) libraries
  local sources=("${instrumented[@]}" tests/fuzz/*.cpp) objects
  compile build baize
  objects=("${sources[@]/#/build/fuzz/}")
  mkdir -p "${objects[@]%/*}"
  printf '%s\n' "${sources[@]}" | xargs -P "$(nproc)" -I {} ccache clang++-19 -std=c++20 -O1 -g1 \
    -w -I. -Ibuild -D_GLIBCXX_ASSERTIONS "${checks[@]}" -c {} -o build/fuzz/{}.o
  mapfile -t libraries < <(ninja -C build -t commands baize | tail -n 1 | tr ' ' '\n' |
    sed -nE '/tcmalloc/d; /^[^/].*\.a$/s,^,build/,p; /^(-l|\/.*\.so)/p')
  clang++-19 "${checks[@]}" -fuse-ld=mold -Wl,--allow-multiple-definition "${objects[@]/%/.o}" \
    "${libraries[@]}" -o build/fuzz/fuzz
}

# fuzz_one SECONDS PARSER: what it learns stays in its corpus for the next run.
fuzz_one() {
  local place=build/fuzz/$2
  mkdir -p "$place.corpus"
  if BAIZE_FUZZ=$2 build/fuzz/fuzz "$place.corpus" -max_total_time="$1" -timeout=20 -max_len=65536 \
    -artifact_prefix="$place-" 2>"$place.log"; then
    echo "$2: $(grep --only-matching 'DONE.* corp: [0-9]*' "$place.log"). $(tail -n 1 "$place.log")"
  else
    tail -n 60 "$place.log"
    return 1
  fi
}

dev_fuzz() {
  local seconds=${1:-600} parser
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || refuse "SECONDS must be a whole number above 0"
  for parser in "${@:2}"; do
    [[ " ${parsers[*]} " == *" $parser "* ]] || refuse "no parser '$parser'; there are: ${parsers[*]}"
  done
  (($# < 2)) || parsers=("${@:2}")
  need_build_tools clang-19 libclang-rt-19-dev
  build_fuzzer
  export -f fuzz_one
  # shellcheck disable=SC2016
  printf '%s\n' "${parsers[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz_one "$0" "$1"' "$seconds"
}
