r = meson.project_source_root()
more_projections += files(
  r / 'projections/outbox/addresses.cpp',
  r / 'projections/printing/composer.cpp',
  r / 'projections/printing/queries.cpp',
  r / 'projections/printing/reducers.cpp',
  r / 'projections/printing/sheets.cpp',
  r / 'projections/printing/till_sheets.cpp',
  r / 'projections/printing/wording.cpp',
)
more_engine += files(
  r / 'engine/rules/outbox/email.cpp',
  r / 'engine/rules/printing/area.cpp',
  r / 'engine/rules/printing/jobs.cpp',
  r / 'engine/rules/printing/kitchen.cpp',
  r / 'engine/rules/printing/printers.cpp',
)
more_gateway += files(
  r / 'gateway/links/curl.cpp',
  r / 'gateway/links/mime.cpp',
  r / 'gateway/links/own_links.cpp',
  r / 'gateway/links/smtp.cpp',
  r / 'gateway/printing/escpos.cpp',
  r / 'gateway/printing/glyphs.cpp',
  r / 'gateway/printing/raw_port.cpp',
  r / 'gateway/printing/wire.cpp',
)
more_routes += files(
  r / 'gateway/routes/email.cpp',
  r / 'gateway/routes/printing.cpp',
)
more_links_tests += files(
  r / 'tests/links/cafe.cpp',
  r / 'tests/links/email_test.cpp',
  r / 'tests/links/escpos_test.cpp',
  r / 'tests/links/listener.cpp',
  r / 'tests/links/paper.cpp',
  r / 'tests/links/printing_test.cpp',
  r / 'tests/links/stand_in_printer.cpp',
  r / 'tests/links/stand_in_relay.cpp',
)
more_rules_tests += files(r / 'tests/rules/printing_test.cpp')
