suites += {'replay': {
  'sources': files(
    'findings_test.cpp',
    'month_test.cpp',
    'nights_test.cpp',
    'past_test.cpp',
    'reconcile_test.cpp',
    'search_test.cpp',
    'verify_test.cpp',
  ),
  'needs': house,
}}
