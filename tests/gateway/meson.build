suites += {'gateway': {
  'sources': files(
    'pokernow_test.cpp',
    'table_amounts_test.cpp',
    'table_decoding_test.cpp',
    'table_rows_test.cpp',
    'table_times_test.cpp',
  ),
  'needs': gateway,
  'runs': baize,
}}
