# `./dev fuzz` builds these with Clang. This target gives the linter their flags.
static_library(
  'fuzz',
  'books.cpp',
  'feeds.cpp',
  'main.cpp',
  'requests.cpp',
  'stored.cpp',
  'tables.cpp',
  dependencies: gateway,
  implicit_include_directories: false,
  build_by_default: false,
)
