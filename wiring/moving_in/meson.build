r = meson.project_source_root()
more_engine += files(
  r / 'engine/rules/moving_in/area.cpp',
)
more_routes += files(
  r / 'gateway/routes/moving_in.cpp',
)
