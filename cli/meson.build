cli_sources = files(
  'books.cpp',
  'demo.cpp',
  'import.cpp',
  'init.cpp',
  'main.cpp',
  'network.cpp',
  'replay.cpp',
  'serve.cpp',
  'staff.cpp',
  'terminal.cpp',
  'tools.cpp',
)
