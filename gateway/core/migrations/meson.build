# In order. Each that has been released stays as it is.
migrations = custom_target(
  input: ['1-first.sql'],
  output: 'migrations.h',
  command: [find_program('python3'), files('embed.py'), '@INPUT@'],
  capture: true,
)
