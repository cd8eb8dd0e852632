r = meson.project_source_root()
more_engine += files(
  r / 'engine/rules/counter/area.cpp',
)
more_routes += files(
  r / 'gateway/routes/counter.cpp',
)
