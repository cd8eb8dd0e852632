client_files = custom_target(
  output: 'client_files.cpp',
  depfile: 'client_files.d',
  command: [
    find_program('python3'),
    files('../embed_client.py'),
    find_program('npm'),
    meson.project_source_root(),
    '@PRIVATE_DIR@',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)
