r = meson.project_source_root()
more_engine += files(
  r / 'engine/rules/setup/area.cpp',
)
more_routes += files(
  r / 'gateway/routes/setup.cpp',
)
