r = meson.project_source_root()
more_projections += files(
  r / 'projections/booking/kiosks.cpp',
  r / 'projections/booking/queries.cpp',
  r / 'projections/booking/reducers.cpp',
  r / 'projections/booking/slots.cpp',
  r / 'projections/rental/queries.cpp',
  r / 'projections/rental/reducers.cpp',
)
more_engine += files(
  r / 'engine/rules/booking/area.cpp',
  r / 'engine/rules/booking/arriving.cpp',
  r / 'engine/rules/booking/kiosks.cpp',
  r / 'engine/rules/booking/members.cpp',
  r / 'engine/rules/booking/planning.cpp',
  r / 'engine/rules/rental/area.cpp',
  r / 'engine/rules/rental/lending.cpp',
  r / 'engine/rules/rental/rack.cpp',
)
more_routes += files(
  r / 'gateway/routes/booking.cpp',
  r / 'gateway/routes/rental.cpp',
)
more_rules_tests += files(
  r / 'tests/rules/booking_test.cpp',
  r / 'tests/rules/rental_test.cpp',
)
more_gateway_tests += files(r / 'tests/gateway/kiosk_test.cpp')
