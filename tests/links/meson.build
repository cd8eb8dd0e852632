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
  ) + more_links_tests,
  'needs': [broker, gateway, mosquitto, online_room, outside_in],
  'runs': baize,
}}
