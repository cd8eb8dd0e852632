# Tests are compiled lightly, since their own code is never what takes the time.
test_options = ['optimization=0']
doctest = declare_dependency(
  link_with: static_library('doctest', 'support/main.cpp', override_options: test_options, build_by_default: false),
  compile_args: '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
)

subdir('outside_in')

house = declare_dependency(
  dependencies: replay,
  link_with: static_library(
    'house',
    'support/house.cpp',
    dependencies: [doctest, replay],
    override_options: test_options,
    build_by_default: false,
  ),
)

online_room = declare_dependency(
  link_with: static_library('online_room', 'support/online_room.cpp', include_directories: root, dependencies: fmt, build_by_default: false),
)

subdir('schemas')

# Each folder adds `name: {'sources': ..., 'needs': ...}`, and `'runs': baize` if it starts the binary.
# Its files are compiled together, so one that has names to keep to itself has a namespace of its own.
suites = {}
subdir('events')
subdir('projections')
subdir('rules')
subdir('engine')
subdir('replay')
subdir('gateway')
subdir('links')
subdir('chain')
subdir('cli')
subdir('process')
subdir('sim')

foreach name, suite : suites
  executable(
    name + '_test',
    suite['sources'],
    dependencies: [doctest, suite['needs']],
    link_depends: suite.get('runs', []),
    implicit_include_directories: false,
    override_options: test_options + together,
    build_by_default: false,
  )
endforeach

foreach name : ['icm_vectors', 'merkle_vectors']
  executable(name, 'outside' / name + '.cpp', dependencies: engine, build_by_default: false)
endforeach

subdir('bench')
subdir('fuzz')
