suites += {'links': {
  'sources': files(
    'browser.cpp',
    'card_room.cpp',
    'courier_test.cpp',
    'formats_test.cpp',
    'push_test.cpp',
    'sms_test.cpp',
    'stand_in.cpp',
  ),
  'needs': [gateway, outside_in],
  'runs': baize,
}}
