simulator_library = static_library(
  'simulator',
  '../outside_in/json.cpp',
  'abroad.cpp',
  'crowd.cpp',
  'golden.cpp',
  'improviser.cpp',
  'machine/disk.cpp',
  'machine/drive.cpp',
  'machine/file_system.cpp',
  'machine/machine.cpp',
  'machine/rocksdb_env.cpp',
  'machine/scheduler.cpp',
  'machine/threads.cpp',
  'model.cpp',
  'omen.cpp',
  'onlookers.cpp',
  'ordeals.cpp',
  'play.cpp',
  'rehearsal.cpp',
  'server.cpp',
  'simulation.cpp',
  'stage.cpp',
  'tally.cpp',
  cpp_args: '-DBAIZE_PLAYS="@0@"'.format(meson.current_source_dir() / 'plays'),
  dependencies: gateway,
  implicit_include_directories: false,
  override_options: ['optimization=1'] + together,
  build_by_default: false,
)
# Linked whole, its machine takes the place of the one in the engine's library.
simulator = declare_dependency(link_whole: simulator_library, dependencies: gateway)

simulate = executable(
  'simulate',
  'main.cpp',
  dependencies: simulator,
  implicit_include_directories: false,
  override_options: test_options,
  build_by_default: false,
)
subdir('mutants')

suites += {'sim': {
  'sources': files('clock_test.cpp', 'file_system_test.cpp', 'simulation_test.cpp', 'trespass_test.cpp'),
  'needs': simulator,
}}
