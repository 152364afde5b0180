# The built-in languages. docs/programs.md explains the keys; --languages FILE changes or adds to them.
c:
  name: C
  extensions: [c]
  headers: [h]
  tool: gcc
  compile: >-
    {tool} -std=gnu17 -O2 -pipe -static -fsigned-char -ffp-contract=off -DONLINE_JUDGE
    -w -fmax-errors=10 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
    -Wno-incompatible-pointer-types -Wno-return-mismatch -I. -o {out}/main -x c {sources} -lm
  run: "{out}/main"
  main: '\bmain\s*\('
  uses: '#\s*include\s*"[^"\n]{0,200}{file}"'
  prepare: [void-main]
  hello: 'int main(void) { return 0; }'

cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  headers: [h, hpp, hh]
  tool: g++
  compile: >-
    {tool} -std=gnu++20 -O2 -pipe -static -pthread -fsigned-char -ffp-contract=off -DONLINE_JUDGE
    -w -fmax-errors=10 -I. -o {out}/main -x c++ {sources}
  run: "{out}/main"
  main: '\bmain\s*\('
  uses: '#\s*include\s*"[^"\n]{0,200}{file}"'
  out_of_memory: 'std::bad_alloc'
  hello: |
    #include <iostream>
    int main() { std::cout << ""; }

java:
  name: Java
  extensions: [java]
  tool: java
  version: "{tool} -version"
  compile: >-
    {bin}/javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
    -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 10 -d {out} {sources}
  run: >-
    {tool} -XX:+UseSerialGC -Xms{memory}m -Xmx{memory}m -XX:NewRatio=15 -Xss64m -XX:-UsePerfData
    -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {out} {class}
  main: '\bvoid\s+main\s*\('
  uses: '(?s)\A(?!.*\b(class|interface|enum|record)\s+{stem}\b).*\b{stem}\b'
  prepare: [utf-8, public-class]
  out_of_memory: 'OutOfMemoryError'
  uncaught_error: Exception in thread
  memory_overhead: 192
  mounts: [/etc/java*]
  hello: 'class Main { public static void main(String[] args) {} }'

python3:
  name: Python 3
  extensions: [py, py3]
  tool: python3
  locate: ["{tool}", -I, -S, -c, "import os, sys; print(os.path.realpath(sys.executable))"]
  compile: "{tool} -I -m py_compile {entry}"
  run: "{tool} -B -s {out}/{entry}"
  uses: '(?m)^[ \t]{0,40}(from|import) [^\n#]{0,200}\b{stem}\b'
  comments: ["#"]
  uncaught_error: Traceback
  prepare: [utf-8]
  out_of_memory: '(?m)^\S*MemoryError\b'
  hello: 'import collections'

pascal:
  name: Pascal
  extensions: [pas, pp]
  headers: [inc]
  tool: fpc
  version: "{tool} -iVSP"
  compile: "{tool} -O2 -Sg -l- -v0 -ve -XS -dONLINE_JUDGE -FU. -o{out}/main {entry}"
  run: "{out}/main"
  main: '(?is)\A(?!.*\bunit\s+[\w.]+\s*;)'
  uses: '(?i)\buses\b[^;]{0,200}\b{stem}\b'
  comments: ["//", "{ }", "(* *)"]
  out_of_memory: 'Runtime error 203|EOutOfMemory'
  mounts: [/etc/fpc*]
  hello: 'begin end.'
