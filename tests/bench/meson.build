bench_record = custom_target(
  input: 'record.fbs',
  output: 'record_generated.h',
  command: [find_program('flatc'), '--cpp', '-o', '@OUTDIR@', '@INPUT@'],
  build_by_default: false,
)

executable(
  'bench',
  'bare_store.cpp',
  'batch.cpp',
  'busts.cpp',
  'club.cpp',
  'commits.cpp',
  'connection.cpp',
  'history.cpp',
  'load.cpp',
  'main.cpp',
  'process.cpp',
  'rebuilds.cpp',
  bench_record,
  include_directories: root,
  dependencies: [flatbuffers, fmt, rocksdb, simdjson, threads],
  build_by_default: false,
)

executable(
  'bare_server',
  'bare_server.cpp',
  dependencies: [boost, fmt, simdjson, threads],
  build_by_default: false,
)
