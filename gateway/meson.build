gateway = declare_dependency(
  dependencies: replay,
  link_with: static_library(
    'gateway',
    'access/attempts.cpp',
    'access/caller.cpp',
    'access/credentials.cpp',
    'access/passwords.cpp',
    'api.cpp',
    'call.cpp',
    'commands.cpp',
    'describe/openapi.cpp',
    'describe/typescript.cpp',
    'describe/vocabulary.cpp',
    'http.cpp',
    'importers/pokernow.cpp',
    'importers/table/amounts.cpp',
    'importers/table/cell.cpp',
    'importers/table/decoding.cpp',
    'importers/table/header.cpp',
    'importers/table/records.cpp',
    'importers/table/table.cpp',
    'importers/table/time_spellings.cpp',
    'importers/table/times.cpp',
    'live/event_feed.cpp',
    'live/feeds.cpp',
    'live/topic.cpp',
    'live/wish.cpp',
    'routes/areas.cpp',
    'routes/audit.cpp',
    'routes/home.cpp',
    'routes/organisation.cpp',
    'routes/players.cpp',
    'routes/sign_in.cpp',
    'routes/staff.cpp',
    'routes/table.cpp',
    implicit_include_directories: false,
    dependencies: replay,
  ),
)

describe = executable('describe-api', 'describe/main.cpp', implicit_include_directories: false, dependencies: gateway, build_by_default: false)
custom_target(output: 'api.d.ts', command: describe, capture: true)

subdir('web')

transport = declare_dependency(
  dependencies: gateway,
  link_with: static_library(
    'transport',
    'transport/connection.cpp',
    'transport/console.cpp',
    'transport/pages.cpp',
    'transport/server.cpp',
    'transport/wire.cpp',
    client_files,
    implicit_include_directories: false,
    dependencies: gateway,
  ),
)
