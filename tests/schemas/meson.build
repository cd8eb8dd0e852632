binary = custom_target(input: 'sample.fbs', output: 'sample.bfbs', depend_files: schema_files, command: flatc, build_by_default: false)
generated = custom_target(input: binary, output: ['sample.h', 'sample.cpp'], command: [generate, '@INPUT@', '@OUTPUT@'], build_by_default: false)

sample_schema = declare_dependency(
  sources: generated[0],
  dependencies: events,
  link_with: static_library('sample', generated, include_directories: '..', implicit_include_directories: false, dependencies: events, build_by_default: false),
)
