suites += {'process': {
  'sources': files('clock_test.cpp', 'full_disk_test.cpp', 'kill_test.cpp', 'siege_test.cpp'),
  'needs': [gateway, outside_in],
  'runs': baize,
}}
