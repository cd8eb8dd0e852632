r = meson.project_source_root()
more_engine += files(
  r / 'engine/rules/printing/area.cpp',
)
more_routes += files(
  r / 'gateway/routes/printing.cpp',
)
more_engine += files(r / 'engine/rules/printing/kitchen.cpp')
