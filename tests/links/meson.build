suites += {'links': {
  'sources': files(
    'browser.cpp',
    'card_room.cpp',
    'courier_test.cpp',
    'formats_test.cpp',
    'nats_feed_test.cpp',
    'push_test.cpp',
    'sms_test.cpp',
    'stand_in.cpp',
  ),
  'needs': [broker, gateway, online_room, outside_in],
  'runs': baize,
}}
