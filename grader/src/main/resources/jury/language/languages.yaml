# The built-in languages. docs/programs.md explains the keys; --languages FILE changes or adds to them.
c:
  name: C
  extensions: [c]
  headers: [h]
  tool: gcc
  packages: [gcc, libc6-dev]
  standard: [17]
  compile: >-
    {tool} -std=gnu{standard} -O2 -pipe -static -fsigned-char -ffp-contract=off -D{macro}
    -w -fmax-errors=10 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
    -Wno-incompatible-pointer-types -Wno-return-mismatch -I. {linker} -s -o {out}/main -x c {sources} -lm
  run: "{out}/main"
  main: '\bmain\s*\('
  uses: '#\s*include\s*"[^"\n]{0,200}{file}"'
  prepare: [void-main, other-processor]
  hello: 'int main(void) { return 0; }'

cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  headers: [h, hpp, hh]
  tool: g++
  packages: [g++]
  standard: [20, 17, 14, 11, 23, 26]
  shortcut: precompiled-header
  # Not -w, with which GCC also lets the error of a narrowed constant pass.
  compile: >-
    {tool} -std=gnu++{standard} -O2 -pipe -static -pthread -fsigned-char -ffp-contract=off -D{macro}
    -Wno-unused-result -fmax-errors=10 -I. {linker} -s -o {out}/main -x c++ {sources}
  run: "{out}/main"
  main: '\bmain\s*\('
  uses: '#\s*include\s*"[^"\n]{0,200}{file}"'
  prepare: [other-processor]
  out_of_memory: 'std::bad_alloc'
  hello: |
    #include <iostream>
    int main() { std::cout << ""; }

java:
  name: Java
  extensions: [java]
  tool_extension: java
  tool: java
  packages: [default-jdk-headless]
  shortcut: class-archives
  version: "{tool} -version"
  compile: >-
    {bin}/javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g
    -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 10 -d {out} {sources}
  run: >-
    {tool} -XX:+UseSerialGC -Xms{memory}m -Xmx{memory}m -XX:NewRatio=15 -Xss{stack}m -XX:-UsePerfData
    -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
    -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -D{macro}=true -cp {out} {class}
  main: '\bvoid\s+main\s*\('
  uses: '(?s)\A(?!.*\b(class|interface|enum|record)\s+{stem}\b).*\b{stem}\b'
  prepare: [utf-8, public-class]
  out_of_memory: 'OutOfMemoryError'
  uncaught_error: Exception in thread
  memory_overhead: 192
  mounts: [/etc/java*]
  hello: 'class Main { public static void main(String[] args) {} }'

python3: &python
  name: Python 3
  extensions: [py, py3]
  tool_extension: py
  tool: python3
  packages: [python3]
  locate: ["{tool}", -I, -c, "import sys; print(sys.base_prefix + '/bin/python3'); print(sys.executable)"]
  environment: [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0]
  # As py_compile checks, which takes longer to import than Python takes to start.
  compile:
    - "{tool}"
    - -IS
    - -Xint_max_str_digits=0
    - -c
    - |
      import sys
      try:
          compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
      except Exception as error:
          from py_compile import PyCompileError
          sys.exit(PyCompileError(type(error), error, sys.argv[1]).msg)
    - "{entry}"
  run: "{tool} -B -s {out}/{entry}"
  uses: '(?m)^[ \t]{0,40}(from|import) [^\n#]{0,200}\b{stem}\b'
  comments: ["#"]
  uncaught_error: Traceback
  prepare: [utf-8, unimportable]
  out_of_memory: '(?m)^\S*MemoryError\b'
  fork_server: true
  hello: 'import collections'

pypy3:
  <<: *python
  name: PyPy 3
  extensions: [pypy, pypy3]
  tool: pypy3
  packages: [pypy3]
  fork_server: false
  memory_overhead: 64

pascal:
  name: Pascal
  extensions: [pas, pp]
  headers: [inc]
  tool: fpc
  packages: [fp-compiler]
  version: "{tool} -iVSP"
  compile: "{tool} -O2 -Sg -l- -v0 -ve -XS -d{macro} -FU. -o{out}/main {entry}"
  run: "{out}/main"
  main: '(?is)\A(?!.*\bunit\s+[\w.]+\s*;)'
  uses: '(?i)\buses\b[^;]{0,200}\b{stem}\b'
  comments: ["//", "{ }", "(* *)"]
  out_of_memory: 'Runtime error 203|EOutOfMemory'
  uncaught_error: Runtime error
  prepare: [unimportable, other-processor]
  mounts: [/etc/fpc*]
  hello: 'begin end.'

kotlin:
  name: Kotlin
  extensions: [kt]
  tool: kotlinc
  packages: [kotlin]
  helpers: [java]
  # Package managers put a script of their own on the PATH, and the compiler under libexec.
  locate:
    - sh
    - -c
    - 'top=$(dirname "$(dirname "$(readlink -f "$0")")"); for each in "$0" "$top"/libexec/bin/kotlinc "$top"/libexec/kotlin/bin/kotlinc; do [ ! -x "$each" ] || echo "$each"; done'
    - "{tool}"
  # To ask the compiler takes seconds, so that is only done where no file has its version.
  version: [sh, -c, 'cat "$(dirname "$(readlink -f "$0")")/../build.txt" 2>&- || "$0" -version 2>&1 | tail -n 1', "{tool}"]
  environment: ["JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8"]
  compile: "{tool} -nowarn -d {out} {sources}"
  run: >-
    {java} -XX:+UseSerialGC -Xms{memory}m -Xmx{memory}m -XX:NewRatio=15 -Xss{stack}m -XX:-UsePerfData
    -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
    -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -D{macro}=true -cp {out}:{bin}/../lib/kotlin-stdlib.jar {class}
  main: '\bfun\s+main\s*\('
  prepare: [utf-8, unimportable]
  out_of_memory: 'OutOfMemoryError'
  uncaught_error: Exception in thread
  memory_overhead: 192
  mounts: [/etc/java*, "{bin}/../build.txt"]
  hello: 'fun main() {}'

rust:
  name: Rust
  extensions: [rs]
  tool: rustc
  packages: [rustc]
  locate: [sh, -c, 'root=$("$0" --print sysroot) && echo "$root/bin/rustc"', "{tool}"]
  standard: [2021, 2018, 2015, 2024]
  compile: >-
    {tool} --edition={standard} -C opt-level=3 -A warnings --cfg={macro} --crate-name main
    -o {out}/main {entry}
  run: "{out}/main"
  main: '\bfn\s+main\s*\('
  uses: '\bmod\s+{stem}\s*;'
  prepare: [utf-8, unimportable, other-processor]
  out_of_memory: 'memory allocation of \d+ bytes failed'
  uncaught_error: panicked at
  hello: 'fn main() {}'

go:
  name: Go
  extensions: [go]
  tool: go
  packages: [golang-go]
  shortcut: go-library
  version: "{tool} version"
  # GO_TELEMETRY_CHILD keeps Go from starting a process for its telemetry, or saying that it cannot.
  environment:
    [GO111MODULE=off, GOTOOLCHAIN=local, CGO_ENABLED=0, GO_TELEMETRY_CHILD=2, GOMAXPROCS=1, "GOMEMLIMIT={memory}MiB"]
  compile: "{tool} build -buildmode=exe -o {out}/main {sources}"
  run: "{out}/main"
  main: '\bfunc\s+main\s*\('
  prepare: [utf-8, unimportable]
  out_of_memory: 'runtime: out of memory'
  uncaught_error: "goroutine "
  mounts: ["{bin}/../{pkg,src,VERSION,go.env}"]
  hello: "package main\nfunc main() {}"

csharp:
  name: C#
  extensions: [cs]
  tool: mcs
  packages: [mono-mcs, libmono-system-core4.0-cil, libmono-system-numerics4.0-cil]
  helpers: [mono]
  environment: [MONO_DISABLE_SHARED_AREA=1, "MONO_GC_PARAMS=major=marksweep,soft-heap-limit={memory}m"]
  compile: "{tool} -optimize+ -warn:0 -codepage:utf8 -d:{macro} -r:System.Numerics -out:{out}/main.exe {sources}"
  run: "{mono} {out}/main.exe"
  main: '\bMain\s*\('
  prepare: [utf-8, unimportable]
  out_of_memory: 'OutOfMemoryException'
  uncaught_error: Unhandled Exception
  memory_overhead: 32
  mounts: [/etc/mono]
  hello: 'class Hello { static void Main() {} }'

javascript:
  name: JavaScript
  extensions: [js, mjs, cjs]
  tool: node
  packages: [nodejs]
  compile: "{tool} --check {entry}"
  run: "{tool} --max-old-space-size={memory} --stack-size={stack}000 {out}/{entry}"
  uses: '\b(require\s*\(|from|import)\s*["'']\.[^"''\n]{0,200}\b{stem}\b'
  prepare: [utf-8, unimportable]
  out_of_memory: 'heap out of memory|allocation failed'
  uncaught_error: "    at "
  memory_overhead: 64
  hello: ';'
