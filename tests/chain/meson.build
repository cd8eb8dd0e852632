checkout = declare_dependency(compile_args: '-DBAIZE_CHECKOUT="@0@"'.format(meson.project_source_root()))

suites += {'chain': {
  'sources': files(
    'access_test.cpp',
    'chain.cpp',
    'down_test.cpp',
    'faults_test.cpp',
    'postgres.cpp',
    'restores_test.cpp',
    'tap.cpp',
    'up_test.cpp',
    'conflicts_test.cpp',
    'intake_test.cpp',
    'pages_test.cpp',
  ),
  'needs': [broker, core, house, outside_in, checkout],
  'runs': baize,
}}
