generate = executable(
  'generate',
  'emit.cpp',
  'main.cpp',
  'model.cpp',
  include_directories: root,
  implicit_include_directories: false,
  dependencies: [fmt, flatbuffers],
  override_options: ['optimization=0', 'b_sanitize=none'],
)
