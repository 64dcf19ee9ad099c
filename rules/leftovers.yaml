# What tools leave in a working tree. It is no part of the project, whether git ignores it or not.
version: 1

# A folder that holds one of these, unless it holds the project's own build file too.
folders:
  - kind: build output
    holds: [CMakeCache.txt, meson-private, config.status, CACHEDIR.TAG]
    unless: [CMakeLists.txt, meson.build, configure]
  - kind: installed packages
    holds: [pyvenv.cfg, conda-meta]

names:
  - kind: installed packages
    globs: [site-packages, node_modules]
  - kind: build output
    globs: [
      CMakeCache.txt, CMakeFiles, cmake_install.cmake, CTestTestfile.cmake, install_manifest.txt,
      .ninja_deps, .ninja_log, __pycache__, '*.egg-info', 'temp.linux-*', 'lib.linux-*',
      # nvcc --keep
      '*.cudafe1.*', '*.cpp1.ii', '*.cpp4.ii', '*.module_id', '*.fatbin.c', '*_dlink.reg.c',
      '*_dlink.fatbin', '*_dlink.sm_*.cubin']

# A file of this name that starts with this text.
generated:
  Makefile: '# CMAKE generated file'
  build.ninja: '# CMAKE generated file'

# What a compiler makes of a source, under the source's own name.
products: [.o, .obj, .ptx, .cubin, .fatbin, .ltoir, .optixir]

# Any object, program or library that nvcc has put device code into holds one of these.
device_code_marks: [.nv_fatbin, .nv_fatb, __nv_relfatbin]
