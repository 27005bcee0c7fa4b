// What makes a compiler write relocations, data, and register counts that are known only later.

global int counter = 3;
global int zeros[100];
global int *global pointer = &counter;
static global int own[4];
constant int table[4] = {1, 2, 3, 4};
constant char text[] = "a; b // c /* \"\n";

__attribute__((noinline)) int with_stack(int a) {
  volatile int x[10];
  x[a] = 1;
  return x[2] + table[a] + own[a]++ + text[a];
}

__attribute__((weak)) int replaceable(int a) { return a; }

__attribute__((noinline)) int recursive(int a) { return a < 2 ? a : recursive(a - 1) * recursive(a - 2); }

kernel void calls(global int *out) {
  for (int i = 0; i < out[1]; ++i)
    out[i] = with_stack(out[i + 1]) + zeros[i] + *pointer + replaceable(i) + recursive(i);
}
