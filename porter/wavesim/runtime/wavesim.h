// What the retargeted device code, the scheduler and the HIP API share.
#pragma once

#include <cstddef>
#include <cstdint>

// Defined by describe_gpu in tables.py.
extern "C" const char wavesim_arch[];
extern "C" const int wavesim_wave_size;

namespace wavesim {

using u32 = uint32_t;
using u64 = uint64_t;

constexpr int kMaxThreadsPerBlock = 1024;
constexpr int kLdsSize = 64 << 10;
constexpr int kComputeUnits = 8;  // few, since programs size their grids by it
constexpr int kThreadsPerUnit = 2048;
constexpr int kClockKHz = 1000000;
constexpr int kWallClockKHz = 100000;
constexpr size_t kStackSize = 512 << 10;
constexpr u32 kMaxCallDepth = 256;
constexpr unsigned char kGarbage = 0x5a;  // fills fresh memory: large as an int and as a float

// The tables that tables.py emits.
template <class T>
struct Table {
  const T* items;
  size_t size;
  const T* begin() const { return items; }
  const T* end() const { return items + size; }
};

struct Variable {
  const char* name;
  char* address;
  size_t size;
};

struct Kernel {
  const char* name;
  void (*entry)(void** arguments);
  Table<size_t> argument_sizes;
  Table<Variable> lds;
  u32 max_threads;
  u32 yields;  // if not, its threads need no fibers

  size_t static_lds() const {
    size_t total = 0;
    for (const Variable& variable : lds) total += variable.size;
    return total;
  }
};

struct Module {
  const char* arch;
  Table<Kernel> kernels;
  Table<Variable> variables;
};

struct Launch {
  const Kernel* kernel;
  void** arguments;
  u32 grid[3], block[3];
  size_t dynamic_lds;
  bool cooperative;
};

// The hidden kernel arguments of code object version 5, as the device libraries read them.
struct ImplicitArguments {
  u32 grid[3];
  uint16_t block[3];
  char unused[70];
  u64 cooperative;
  char rest[160];
};
static_assert(offsetof(ImplicitArguments, cooperative) == 88);

// The start of the HSA packet that launched the kernel.
struct DispatchPacket {
  uint16_t header, dimensions, block[3], reserved;
  u32 threads[3];
  u32 scratch_size, lds_size;
  char rest[32];
};

// Whom a lane waits for.
enum class Scope { wave, block, grid };

struct Lane {
  u32 thread[3];
  u32 index;  // within the wave
  u32 polls;
  Scope scope;
  u64 value;
  void* stack_pointer;
  char* stack_top;
  u32 depth;
  u32 path[kMaxCallDepth];  // the numbers of the call sites that led here, outermost first
};

// What the lanes that met at one call site brought along.
struct Meeting {
  u64 active, nonzero;
  u64 values[64];
};

extern Lane* lane;  // the one that is running
extern u32 block_id[3];
extern ImplicitArguments implicit_arguments;
extern DispatchPacket dispatch_packet;

// For the HIP API.
void run(const Launch&);
int blocks_per_unit(size_t threads, size_t lds);
u64 nanoseconds();
void count_launch();

// For device code.
u64 device_nanoseconds();
const Meeting& meet(u64 value, Scope = Scope::wave);
void let_others_run();
bool is_lds(const void*);
size_t static_lds();
[[noreturn]] void fatal(const char* what);

// Device printf: a message is a format string followed by its arguments.
struct Message;
Message* begin_message(bool to_stderr);
void append_number(Message*, u64);
void append_string(Message*, const char*);
void end_message(Message*);

}  // namespace wavesim
