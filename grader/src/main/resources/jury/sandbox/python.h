/*
 * What the fork server does if its interpreter is CPython. The functions are looked up by name, so
 * that no version's headers are needed.
 *
 * A copy that exits as usual frees every object, and so has to copy nearly all of the server's pages.
 * That is most of a short run's time. So the copy runs the program itself, and leaves at once if
 * the program has ended well and left nothing that would act while it is freed.
 */

/*
 * Frozen objects are hidden from gc.get_objects(), which then lists only the program's own. The streams
 * are known by their ids, since a reference would keep the usual exit from closing them.
 */
static const char PYTHON_ENDING[] =
    "import atexit, gc, sys\n"
    "atexit.register(gc.unfreeze)\n"
    "gc.freeze()\n"
    "def may_leave(streams=(id(sys.stdout), id(sys.stderr)), few=sys.getallocatedblocks() + 100000):\n"
    "    if ('threading' in sys.modules or 'weakref' in sys.modules or atexit._ncallbacks() != 1\n"
    "            or (id(sys.stdout), id(sys.stderr)) != streams or sys.getallocatedblocks() > few):\n"
    "        return False\n"
    "    for each in gc.get_objects():\n"
    "        if hasattr(each if issubclass(type(each), type) else type(each), '__del__'):\n"
    "            return False\n"
    "    sys.stdout.flush()\n"
    "    sys.stderr.flush()\n"
    "    return True\n";

enum { PYTHON_STATEMENTS = 257 };

#define PYTHON(result, function, ...) ((result(*)(__VA_ARGS__))dlsym(RTLD_DEFAULT, #function))

/* The function may_leave; null unless the interpreter is CPython. */
static void *python_may_leave;

/* In the server. The interpreter has let go of its lock to open the program, and never gets it back. */
static void prepare_python(void) {
  if (!dlsym(RTLD_DEFAULT, "PyOS_AfterFork_Child")) return;
  PYTHON(int, PyGILState_Ensure, void)();
  void *names = PYTHON(void *, PyDict_New, void)();
  if (!PYTHON(void *, PyRun_StringFlags, const char *, int, void *, void *, void *)(PYTHON_ENDING, PYTHON_STATEMENTS, names, names, NULL)) _exit(1);
  python_may_leave = PYTHON(void *, PyDict_GetItemString, void *, const char *)(names, "may_leave");
}

/* In a copy, in place of the rest of the interpreter's own main function. */
static _Noreturn void run_python(FILE *program, const char *path) {
  PYTHON(void, PyOS_AfterFork_Child, void)();
  bool failed = !program || PYTHON(int, PyRun_SimpleFileExFlags, FILE *, const char *, int, void *)(program, path, 1, NULL) != 0;
  if (!failed && PYTHON(void *, PyObject_CallObject, void *, void *)(python_may_leave, NULL) == dlsym(RTLD_DEFAULT, "_Py_TrueStruct")) exit(0);
  PYTHON(void, PyErr_Clear, void)();
  PYTHON(void, Py_Exit, int)(failed);
  abort();
}
