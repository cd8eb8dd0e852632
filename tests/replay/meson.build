suites += {'replay': {
  'sources': files(
    'past_test.cpp',
    'reconcile_test.cpp',
    'search_test.cpp',
    'verify_test.cpp',
  ),
  'needs': house,
}}
