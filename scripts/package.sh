# shellcheck shell=bash

project_version() {
  meson introspect build --projectinfo |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["version"])'
}

# Lays out under a folder the files that the package installs.
stage_files() {
  local tree=$1
  install -D --strip build/baize "$tree/usr/bin/baize"
  install -D packaging/serve "$tree/usr/lib/baize/serve"
  install -D --mode 644 packaging/baize.service "$tree/lib/systemd/system/baize.service"
  install -D --mode 644 packaging/baize.default "$tree/etc/default/baize"
  install -D --mode 644 LICENSE "$tree/usr/share/doc/baize/copyright"
  install -D --mode 644 --target-directory "$tree/usr/share/doc/baize" docs/{installing,first-run}.md
}

# Writes DEBIAN/. dpkg's tools expect to run beside debian/, with the files in debian/baize/.
stage_control() (
  work=$1 version=$2
  control=$work/debian/baize/DEBIAN
  install -D --target-directory "$control" packaging/debian/{postinst,prerm,postrm}
  install --mode 644 packaging/debian/conffiles "$control"
  cp packaging/debian/control "$work/debian/"
  cat >"$work/debian/changelog" <<END
baize ($version) unstable; urgency=medium

  * Baize $version.

 -- $(sed -n 's/^Maintainer: //p' packaging/debian/control)  $(date --rfc-email)
END

  cd "$work" || exit
  dpkg-shlibdeps debian/baize/usr/bin/baize
  dpkg-gencontrol -Pdebian/baize
  cd debian/baize || exit
  find lib usr -type f -exec md5sum {} + >DEBIAN/md5sums
)

# Prints the package's path.
dev_package() {
  (($# == 0)) || refuse "package takes no arguments"
  need_build_tools dpkg-dev python3
  compile build baize

  local version package
  version=$(project_version)
  package=$PWD/build/baize_${version}_$(dpkg --print-architecture).deb
  work=$(mktemp --directory)
  trap 'rm -rf "$work"' EXIT
  umask 022
  stage_files "$work/debian/baize"
  stage_control "$work" "$version"
  dpkg-deb --root-owner-group --build "$work/debian/baize" "$package" >&2
  echo "$package"
}
