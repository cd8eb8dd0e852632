project(
  'baize',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++20', 'buildtype=custom', 'optimization=2', 'debug=false', 'warning_level=2', 'b_staticpic=false', 'b_pie=true', 'unity_size=16'],
)

cpp = meson.get_compiler('cpp')
root = include_directories('.')

# Designated initialisers that leave members at their defaults are the house style.
# g++ 12 reports an impossible -Wrestrict overlap inside std::string.
add_project_arguments('-Wno-missing-field-initializers', '-Wno-restrict', '-Werror=switch', '-Werror=return-type', language: 'cpp')

# The fuzzers and the mutants link their own versions of functions ahead of these. So a caller may
# not count on the registers that a callee compiled beside it happens to leave alone.
add_project_arguments(cpp.get_supported_arguments('-fno-ipa-ra'), language: 'cpp')

add_project_arguments('-DBAIZE_VERSION="@0@"'.format(meson.project_version()), language: 'cpp')

# Compiling sixteen sources as one is over twice as quick. It suits code that has no `using namespace`.
together = ['unity=on']

absl = [dependency('absl_flat_hash_map'), dependency('absl_btree')]
boost = dependency('boost', version: '>=1.81')
cctz = cpp.find_library('cctz')
curl = dependency('libcurl', version: '>=7.85')
flatbuffers = dependency('flatbuffers')
fmt = dependency('fmt')
if fmt.version().version_compare('>=12.2')
  # Otherwise <fmt/core.h> lacks fmt::format.
  add_project_arguments('-DFMT_DEPRECATED_HEAVY_CORE', language: 'cpp')
endif
lz4 = dependency('liblz4')
mosquitto = dependency('libmosquitto')
nats = dependency('libnats', version: '>=3.4')
openssl = dependency('openssl')
postgres = dependency('libpq', version: '>=14')
pugixml = dependency('pugixml')
qrencode = dependency('libqrencode')
rocksdb = dependency('rocksdb')
simdjson = dependency('simdjson')
sodium = dependency('libsodium')
spdlog = dependency('spdlog')
# A sanitizer brings an allocator of its own.
tcmalloc = get_option('b_sanitize') == 'none' ? dependency('libtcmalloc_minimal', required: false) : []
threads = dependency('threads')
utf8proc = dependency('libutf8proc')
xxhash = dependency('libxxhash', version: '>=0.8')
zip = dependency('libzip')

subdir('events/generator')
subdir('schemas')
subdir('events')
subdir('projections')
subdir('engine')
subdir('replay')
subdir('gateway')
subdir('cli')

baize = executable(
  'baize',
  cli_sources,
  implicit_include_directories: false,
  dependencies: [transport, core, qrencode, tcmalloc],
  link_with: demo,
  override_options: together,
  install: true,
)
subdir('tests')
