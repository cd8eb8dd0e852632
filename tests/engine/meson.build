suites += {'engine': {
  'sources': files(
    'ceilings_test.cpp',
    'commit_test.cpp',
    'database_test.cpp',
    'deadlines_test.cpp',
    'fork_test.cpp',
    'idempotency_test.cpp',
    'merkle_test.cpp',
    'recovery_test.cpp',
    'shelf_test.cpp',
  ),
  'needs': [house, sample_schema],
}}
