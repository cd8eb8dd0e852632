# shellcheck shell=bash
# The build directories, and building in them.

# With paths relative to the checkout, a clone in another folder finds the same cache entries.
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1

configure() {
  local directory=$1 options=()
  if [[ $directory == build-sanitized ]]; then
    # -g1 gives a report its file names and lines, and compiles much faster than full debug data.
    # It is mostly built whole, which is quickest in large groups.
    options=(
      '-Db_sanitize=address,undefined' -Doptimization=0 -Ddebug=false -Db_ndebug=false
      -Dunity_size=48
      '-Dcpp_args=-g1 -fno-sanitize-recover=all'
    )
  elif [[ $directory == build-threads ]]; then
    options=(-Db_sanitize=thread -Doptimization=0 -Ddebug=false -Dcpp_args=-g1)
  fi
  # Meson finds ccache by itself.
  if command -v mold >/dev/null; then export CXX_LD=${CXX_LD:-mold}; fi
  meson setup "$directory" "${options[@]}"
}

# compile DIRECTORY TARGET...: configures on first use, then builds. Two Ninjas in one directory
# corrupt its logs, so a second caller waits.
compile() (
  directory=$1
  mkdir -p "$directory"
  exec {lock}>"$directory/.lock"
  if ! flock --nonblock "$lock"; then
    say "waiting for another build in $directory/"
    flock "$lock"
  fi
  [[ -f $directory/build.ninja ]] || configure "$directory" >&2 || exit
  ninja -C "$directory" -j "$(nproc)" "${@:2}" >&2
)
