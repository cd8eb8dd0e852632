suites += {'cli': {
  'sources': files(
    'import_test.cpp',
    'privacy_test.cpp',
    'replay_test.cpp',
    'staff_test.cpp',
    'store_test.cpp',
    'tools_test.cpp',
  ),
  'needs': outside_in,
  'runs': baize,
}}
