# For suites that meet the built program as its users do: as a process, and over sockets.
outside_in = declare_dependency(
  dependencies: [engine, openssl],
  link_with: static_library(
    'outside_in',
    'client.cpp',
    'house.cpp',
    'json.cpp',
    'listener.cpp',
    'load.cpp',
    'process.cpp',
    'stand_in.cpp',
    'stored.cpp',
    'web_socket.cpp',
    'wire.cpp',
    dependencies: [engine, openssl],
    implicit_include_directories: false,
    override_options: test_options + together,
    build_by_default: false,
  ),
)

broker = declare_dependency(
  dependencies: gateway,
  link_with: static_library(
    'broker',
    'broker.cpp',
    dependencies: [gateway, nats],
    implicit_include_directories: false,
    override_options: test_options,
    build_by_default: false,
  ),
)
