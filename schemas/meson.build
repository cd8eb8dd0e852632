schemas = [
  'refusals',
  'core',
  'audit',
  'audit_api',
  'closes',
  'closes_api',
  'exports_api',
  'nights_api',
  'trail_api',
  'upkeep_api',
  'gateway_api',
  'organisation',
  'organisation_api',
  'timekeeping',
  'timekeeping_api',
  'staff',
  'staff_api',
  'players',
  'players_api',
  'home',
  'home_api',
  'spread',
  'spread_api',
  'cash',
  'cash_api',
  'waitlist',
  'waitlist_api',
  'cage',
  'cage_api',
  'rake',
  'rake_api',
  'lobby_api',
  'reports_api',
  'terms',
  'terms_api',
  'offers',
  'offers_api',
  'drawer',
  'drawer_api',
  'wallet',
  'wallet_api',
  'invoice',
  'invoice_api',
  'hall',
  'hall_api',
  'takings',
  'takings_api',
  'formats',
  'formats_api',
  'tournament',
  'tournament_api',
  'outbox',
  'outbox_api',
  'platform',
  'rakeback',
  'rakeback_api',
  'feed',
  'feed_api',
  'feed_intake',
  'archive',
  'chain',
  'chain_api',
  'roaming',
  'roaming_api',
  'sync',
  'office_api',
]

# Without these flags a binary schema loses its comments, attributes and file names.
flatc = [
  find_program('flatc'),
  '--binary',
  '--schema',
  '--bfbs-comments',
  '--bfbs-builtins',
  '--bfbs-filenames', meson.current_source_dir(),
  '-I', meson.current_source_dir(),
  '-o', '@OUTDIR@',
  '@INPUT@',
]

schema_files = files('attributes.fbs')
foreach name : schemas
  schema_files += files(name + '.fbs')
endforeach

schema_headers = []
schema_sources = []
foreach name : schemas
  binary = custom_target(input: name + '.fbs', output: name + '.bfbs', depend_files: schema_files, command: flatc)
  generated = custom_target(input: binary, output: [name + '.h', name + '.cpp'], command: [generate, '@INPUT@', '@OUTPUT@'])
  schema_headers += generated[0]
  schema_sources += generated[1]
endforeach
