suites += {'cli': {
  'sources': files(
    '../links/stand_in.cpp',
    'damage_test.cpp',
    'exports_test.cpp',
    'import_test.cpp',
    'privacy_test.cpp',
    'proofs_test.cpp',
    'recovery_test.cpp',
    'replay_test.cpp',
    'staff_test.cpp',
    'store_test.cpp',
    'tools_test.cpp',
  ),
  'needs': [gateway, outside_in],
  'runs': baize,
}}
