replay = declare_dependency(
  dependencies: engine,
  link_with: static_library(
    'replay',
    'balances.cpp',
    'filter.cpp',
    'past.cpp',
    'reconcile.cpp',
    'runs.cpp',
    'search.cpp',
    'story.cpp',
    'verify.cpp',
    implicit_include_directories: false,
    dependencies: engine,
  ),
)
