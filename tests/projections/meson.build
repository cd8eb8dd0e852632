suites += {'projections': {
  'sources': files(
    'fewest_transfers_test.cpp',
    'meter_test.cpp',
    'overlay_test.cpp',
    'prizes_test.cpp',
    'public_name_test.cpp',
  ),
  'needs': projections,
}}
