# shellcheck shell=bash
# System packages, by their Debian 12 names.

# Installs those of the named packages that are missing.
need() {
  # On other systems the names mean nothing, and Meson reports whatever is absent.
  command -v dpkg-query >/dev/null || return 0

  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || refuse "there is no sudo; as root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  # Two commands that run side by side take turns.
  as_root+=(flock --close "${BASH_SOURCE[0]}")
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update --quiet >&2 || say "some package lists could not be updated"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes \
    --no-install-recommends --option DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# Installs what a build needs, together with any packages named.
need_build_tools() {
  local packages=(
    g++ meson ninja-build ccache mold patch pkg-config flatbuffers-compiler tzdata
    doctest-dev libabsl-dev libboost1.81-dev libcctz-dev libcli11-dev libcurl4-openssl-dev
    libexpected-dev libflatbuffers-dev libfmt-dev libgoogle-perftools-dev liblz4-dev
    libmosquitto-dev libnats-dev libpq-dev libpugixml-dev libqrencode-dev librocksdb-dev
    libsimdjson-dev libsodium-dev libspdlog-dev libsqlite3-dev libssl-dev libutf8proc-dev
    libxxhash-dev libzip-dev
  )
  # A Node from elsewhere is as good, and Debian's npm would conflict with it.
  command -v node >/dev/null || packages+=(nodejs)
  command -v npm >/dev/null || packages+=(npm ca-certificates)
  need "${packages[@]}" "$@"
}
