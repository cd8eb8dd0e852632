sqlite = dependency('sqlite3', required: false, disabler: true)

bench_record = custom_target(
  input: 'baselines/record.fbs',
  output: 'record_generated.h',
  command: [find_program('flatc'), '--cpp', '-o', '@OUTDIR@', '@INPUT@'],
  build_by_default: false,
)

executable(
  'bench',
  '../../engine/log/merkle.cpp',
  'baselines/bare_store.cpp',
  'baselines/postgres_ledger.cpp',
  'baselines/sqlite_ledger.cpp',
  'drive/batch.cpp',
  'drive/cage.cpp',
  'drive/club.cpp',
  'drive/connection.cpp',
  'drive/core.cpp',
  'drive/load.cpp',
  'drive/postgres.cpp',
  'drive/process.cpp',
  'drive/screen.cpp',
  'history/cash_room.cpp',
  'history/cue_hall.cpp',
  'history/home_games.cpp',
  'history/knockout.cpp',
  'history/season.cpp',
  'main.cpp',
  'parts/batches.cpp',
  'parts/busts.cpp',
  'parts/catching_up.cpp',
  'parts/commands.cpp',
  'parts/feeds.cpp',
  'parts/growth.cpp',
  'parts/lag.cpp',
  'parts/latency.cpp',
  'parts/ledgers.cpp',
  'parts/probes.cpp',
  'parts/screens.cpp',
  'scorecard.cpp',
  bench_record,
  include_directories: root,
  dependencies: [flatbuffers, fmt, online_room, openssl, rocksdb, simdjson, sqlite, threads],
  build_by_default: false,
)

executable(
  'bare_server',
  'baselines/bare_server.cpp',
  dependencies: [boost, fmt, simdjson, threads],
  build_by_default: false,
)
