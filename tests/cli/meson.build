suites += {'cli': {
  'sources': files(
    '../links/stand_in.cpp',
    'damage_test.cpp',
    'exports_test.cpp',
    'golden_test.cpp',
    'hostile_text_test.cpp',
    'import_test.cpp',
    'privacy_test.cpp',
    'proofs_test.cpp',
    'recovery_test.cpp',
    'replay_test.cpp',
    'staff_test.cpp',
    'store_test.cpp',
    'tools_test.cpp',
  ),
  'needs': [
    gateway,
    outside_in,
    declare_dependency(compile_args: '-DBAIZE_GOLDEN="@0@"'.format(meson.project_source_root() / 'tests/golden')),
  ],
  'runs': baize,
}}
