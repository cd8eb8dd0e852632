suites += {'events': {
  'sources': files(
    'csv_test.cpp',
    'flat_test.cpp',
    'json_test.cpp',
    'money_test.cpp',
    'row_key_test.cpp',
    'text_test.cpp',
    'time_test.cpp',
    '../../events/generator/model.cpp',
  ),
  'needs': [engine, sample_schema],
}}
