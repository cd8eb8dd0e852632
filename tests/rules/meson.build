suites += {'rules': {
  'sources': files(
    'home_games_test.cpp',
    'home_importing_test.cpp',
    'home_nights_test.cpp',
    'home_results_test.cpp',
    'home_settling_test.cpp',
    'organisation_test.cpp',
    'players_test.cpp',
  ),
  'needs': house,
}}
