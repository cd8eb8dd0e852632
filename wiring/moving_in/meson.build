r = meson.project_source_root()
more_projections += files(
  r / 'projections/moving_in/reducers.cpp',
)
more_engine += files(
  r / 'engine/rules/moving_in/area.cpp',
  r / 'engine/rules/moving_in/members.cpp',
  r / 'engine/rules/moving_in/menu.cpp',
  r / 'engine/rules/moving_in/recognising.cpp',
  r / 'engine/rules/moving_in/sales.cpp',
)
more_gateway += files(
  r / 'gateway/importers/old_till/members.cpp',
  r / 'gateway/importers/old_till/menu.cpp',
  r / 'gateway/importers/old_till/reading.cpp',
  r / 'gateway/importers/old_till/sale_times.cpp',
  r / 'gateway/importers/old_till/sales.cpp',
  r / 'gateway/importers/table/archive.cpp',
  r / 'gateway/importers/table/sheet_values.cpp',
  r / 'gateway/importers/table/workbook.cpp',
)
more_routes += files(
  r / 'gateway/routes/moving_in.cpp',
)
more_cli += files(
  r / 'cli/import_till.cpp',
)
more_rules_tests += files(
  r / 'tests/rules/moving_in_members_test.cpp',
  r / 'tests/rules/moving_in_menu_test.cpp',
  r / 'tests/rules/moving_in_sales_test.cpp',
)
more_gateway_tests += files(
  r / 'tests/gateway/table_workbook_test.cpp',
)
more_cli_tests += files(
  r / 'tests/cli/moving_in_test.cpp',
)
