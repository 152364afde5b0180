// A GCC plugin that is loaded only while <bits/stdc++.h> is precompiled.
//
// GCC puts off instantiating templates until the end of a program, so a precompiled header holds
// only a list of those that its own functions use, and every program pays for them again. That is
// most of a small program's compile time. "#pragma jury instantiate" has GCC work through the list
// before it saves the header. C++ allows either moment, and the code is the same.

// GCC's own, declared here because its plugin headers are seldom installed.
struct cpp_reader;
void c_register_pragma(const char *space, const char *name, void (*handler)(cpp_reader *));
void instantiate_pending_templates(int retries);

extern "C" {
int plugin_is_GPL_compatible;

int plugin_init(void *, void *) {
  c_register_pragma("jury", "instantiate", [](cpp_reader *) { instantiate_pending_templates(0); });
  return 0;
}
}
