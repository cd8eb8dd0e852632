r = meson.project_source_root()
more_engine += files(
  r / 'engine/rules/booking/area.cpp',
  r / 'engine/rules/rental/area.cpp',
)
more_routes += files(
  r / 'gateway/routes/booking.cpp',
  r / 'gateway/routes/rental.cpp',
)
