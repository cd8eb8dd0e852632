r = meson.project_source_root()
more_projections += files(
  r / 'projections/lights/queries.cpp',
  r / 'projections/lights/reducers.cpp',
  r / 'projections/lights/templates.cpp',
)
more_engine += files(
  r / 'engine/rules/lights/area.cpp',
  r / 'engine/rules/lights/lamps.cpp',
)
more_gateway += files(
  r / 'gateway/links/lamplighter.cpp',
  r / 'gateway/links/lamplighter_circuit.cpp',
  r / 'gateway/links/mqtt.cpp',
  r / 'gateway/links/mqtt_password.cpp',
)
more_routes += files(
  r / 'gateway/routes/lights.cpp',
)
more_rules_tests += files(
  r / 'tests/rules/lights_test.cpp',
)
more_links_tests += files(
  r / 'tests/links/lights_test.cpp',
  r / 'tests/links/mosquitto.cpp',
)
