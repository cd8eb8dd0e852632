r = meson.project_source_root()
more_projections += files(
  r / 'projections/setup/place.cpp',
)
more_engine += files(
  r / 'engine/rules/setup/area.cpp',
  r / 'engine/rules/setup/furnishing.cpp',
  r / 'engine/rules/setup/kinds.cpp',
  r / 'engine/rules/setup/plan.cpp',
)
more_gateway += files(
  r / 'gateway/setup/porch.cpp',
  r / 'gateway/setup/wizard.cpp',
)
more_routes += files(
  r / 'gateway/routes/pins.cpp',
  r / 'gateway/routes/setup.cpp',
  r / 'gateway/routes/terminals.cpp',
)
more_cli += files(
  r / 'cli/first_run.cpp',
)
more_rules_tests += files(
  r / 'tests/rules/setup_test.cpp',
)
more_gateway_tests += files(
  r / 'tests/gateway/terminal_test.cpp',
)
more_cli_tests += files(
  r / 'tests/cli/first_run_test.cpp',
)
