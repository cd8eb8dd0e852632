# Each is the simulator with one source patched, which is linked ahead of the sound one.
mutants = {
  'broken-reducer': 'projections/wallet/reducers.cpp',
  'early-answer': 'engine/engine.cpp',
  'no-idempotency-record': 'engine/transaction.cpp',
  'no-sync': 'engine/log/log.cpp',
}

patch = find_program('patch')
foreach name, source : mutants
  patched = custom_target(
    input: [meson.project_source_root() / source, name + '.patch'],
    output: name + '.cpp',
    command: [patch, '--quiet', '--output', '@OUTPUT@', '@INPUT0@', '@INPUT1@'],
  )
  executable(
    name,
    patched,
    objects: simulate.extract_objects('main.cpp'),
    dependencies: simulator,
    link_args: '-Wl,--allow-multiple-definition',
    implicit_include_directories: false,
    override_options: test_options,
    build_by_default: false,
  )
endforeach
