// Runs a grid on one CPU thread, with a fiber for each GPU thread.
//
// A lane runs until it ends or has to meet the rest of its wave. When no lane of a wave can run,
// those at the earliest call site go on together: they are that instruction's active mask.
#include <signal.h>
#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <list>
#include <vector>

#include "wavesim.h"

extern "C" char wavesim_dynamic_lds[];  // with a margin on both sides, as retarget.py gives LDS
extern "C" void wavesim_switch(void** save, void* restore);

asm(R"(
  .bss
  .balign 256
  .skip 65536
  .globl wavesim_dynamic_lds
wavesim_dynamic_lds:
  .skip 2 * 65536

  .text
wavesim_switch:
  .irp reg, rbp, rbx, r12, r13, r14, r15
  push %\reg
  .endr
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  .irp reg, r15, r14, r13, r12, rbx, rbp
  pop %\reg
  .endr
  ret
)");

namespace wavesim {

Lane* lane;
u32 block_id[3];
ImplicitArguments implicit_arguments;
DispatchPacket dispatch_packet;

namespace {

constexpr size_t kPageSize = 4096;

struct Wave {
  Lane* lanes[64] = {};
  u64 ready = 0, waiting = 0;  // a lane in neither mask has ended
  Scope held = Scope::wave;    // the barrier that the wave stands at, if wider than itself
  Meeting meeting;
};

enum class State { fresh, stalled, at_grid_barrier, done };

struct Block {
  u32 id[3];
  State state = State::fresh;
  std::vector<Wave> waves;
  std::vector<char> saved_lds;
};

const Launch* launch;
Wave* wave;
u64 pending;  // the lanes of `wave` that still get a turn before the scheduler does
void* scheduler;
std::vector<Lane*> spare_lanes;

int take_lowest(u64& mask) {
  int index = std::countr_zero(mask);
  mask &= mask - 1;
  return index;
}

void unflatten(u64 index, const u32 size[3], u32 id[3]) {
  id[0] = index % size[0];
  id[1] = index / size[0] % size[1];
  id[2] = index / size[0] / size[1];
}

void switch_to_next(void** save) {
  if (!pending) return wavesim_switch(save, scheduler);
  lane = wave->lanes[take_lowest(pending)];
  wavesim_switch(save, lane->stack_pointer);
}

void lane_main() {
  launch->kernel->entry(launch->arguments);
  spare_lanes.push_back(lane);
  switch_to_next(&lane->stack_pointer);
}

// A lane lives above its stack, at an offset that spreads the lanes over the cache.
Lane* allocate_lane() {
  static size_t count;
  void* memory = mmap(nullptr, kStackSize, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (memory == MAP_FAILED || mprotect(memory, kPageSize, PROT_NONE))
    fatal("no memory for another thread's stack");
  char* top = static_cast<char*>(memory) + kStackSize - kPageSize - count++ % 127 * 448;
  Lane* fresh = new (top) Lane{};
  fresh->stack_top = top;
  return fresh;
}

Lane* start_lane() {
  if (spare_lanes.empty()) spare_lanes.push_back(allocate_lane());
  Lane* fresh = spare_lanes.back();
  spare_lanes.pop_back();
  void** frame = reinterpret_cast<void**>(fresh->stack_top) - 8;  // as wavesim_switch leaves it
  frame[6] = reinterpret_cast<void*>(lane_main);
  frame[7] = nullptr;
  fresh->stack_pointer = frame;
  fresh->depth = fresh->polls = 0;
  return fresh;
}

template <class Visit>
void for_each_thread(Visit visit) {
  u32 index = 0;
  for (u32 z = 0; z < launch->block[2]; z++)
    for (u32 y = 0; y < launch->block[1]; y++)
      for (u32 x = 0; x < launch->block[0]; x++) visit(index++, x, y, z);
}

void place(Lane* self, u32 index, u32 x, u32 y, u32 z) {
  self->thread[0] = x, self->thread[1] = y, self->thread[2] = z;
  self->index = index & (wavesim_wave_size - 1);
}

template <class Visit>
void for_each_lds(Visit visit) {
  for (const Variable& variable : launch->kernel->lds) visit(variable.address, variable.size);
  visit(wavesim_dynamic_lds, launch->dynamic_lds);
}

void spoil_lds() {
  for_each_lds([](char* address, size_t size) { memset(address, kGarbage, size); });
}

int compare_sites(const Lane* a, const Lane* b) {
  for (u32 i = 0; i < std::min(a->depth, b->depth); i++)
    if (a->path[i] != b->path[i]) return a->path[i] < b->path[i] ? -1 : 1;
  return int(a->depth) - int(b->depth);
}

void release_earliest(Wave& self) {
  Meeting& meeting = self.meeting;
  const Lane* earliest = nullptr;
  for (u64 rest = self.waiting; rest;) {
    int index = take_lowest(rest);
    const Lane* other = self.lanes[index];
    int order = earliest ? compare_sites(other, earliest) : -1;
    if (order > 0) continue;
    if (order < 0) earliest = other, meeting.active = meeting.nonzero = 0;
    meeting.active |= u64{1} << index;
    meeting.nonzero |= u64{other->value != 0} << index;
    meeting.values[index] = other->value;
  }
  self.ready = meeting.active;
  self.waiting &= ~meeting.active;
  self.held = earliest->scope;
}

// Returns false if a lane gave way while spinning, true once the wave has ended or is held.
bool run_wave(Wave& self) {
  wave = &self;
  while (self.held == Scope::wave && self.ready) {
    pending = self.ready;
    self.ready = 0;
    switch_to_next(&scheduler);
    if (self.ready) return false;
    if (self.waiting) release_earliest(self);
  }
  return true;
}

bool release_barrier(Block& block, Scope scope) {
  bool any = false;
  for (Wave& each : block.waves)
    if (each.held == scope) each.held = Scope::wave, any = true;
  return any;
}

State run_waves(Block& block) {
  do {
    bool stalled = false;
    for (Wave& each : block.waves) stalled |= !run_wave(each);
    if (stalled) return State::stalled;
  } while (release_barrier(block, Scope::block));
  bool held = std::ranges::any_of(block.waves, [](Wave& each) { return each.ready; });
  return held ? State::at_grid_barrier : State::done;
}

void run_block(Block& block) {
  std::ranges::copy(block.id, block_id);
  if (block.state == State::fresh) {
    spoil_lds();
    for_each_thread([&](u32 index, u32 x, u32 y, u32 z) {
      Lane* fresh = start_lane();
      place(fresh, index, x, y, z);
      if (fresh->index == 0) block.waves.emplace_back();
      block.waves.back().lanes[fresh->index] = fresh;
      block.waves.back().ready |= u64{1} << fresh->index;
    });
  } else {
    const char* saved = block.saved_lds.data();
    for_each_lds(
        [&](char* address, size_t size) { std::copy_n(saved, size, address), saved += size; });
  }
  block.state = run_waves(block);
  if (block.state == State::done) return;
  block.saved_lds.clear();
  for_each_lds([&](char* address, size_t size) {
    block.saved_lds.insert(block.saved_lds.end(), address, address + size);
  });
}

// Blocks run one after another. A second one starts early only if the first waits for something.
void run_with_fibers(u64 blocks) {
  size_t threads = launch->block[0] * launch->block[1] * launch->block[2];
  size_t room = kComputeUnits * blocks_per_unit(threads, static_lds() + launch->dynamic_lds);
  auto at_barrier = [](const Block& block) { return block.state == State::at_grid_barrier; };
  std::list<Block> resident;
  for (u64 next = 0; next < blocks || !resident.empty();) {
    if (next < blocks && resident.size() < room) {
      unflatten(next++, launch->grid, resident.emplace_back().id);
      resident.back().waves.reserve((threads - 1) / wavesim_wave_size + 1);
    } else if (std::ranges::all_of(resident, at_barrier)) {
      for (Block& block : resident)
        release_barrier(block, Scope::grid), block.state = State::stalled;
    }
    for (Block& block : resident)
      if (!at_barrier(block)) run_block(block);
    resident.remove_if([](const Block& block) { return block.state == State::done; });
  }
}

void run_without_fibers(u64 blocks) {
  static Lane only;
  only.stack_top = static_cast<char*>(__builtin_frame_address(0));
  lane = &only;
  for (u64 block = 0; block < blocks; block++) {
    unflatten(block, launch->grid, block_id);
    spoil_lds();
    for_each_thread([](u32 index, u32 x, u32 y, u32 z) {
      place(&only, index, x, y, z);
      launch->kernel->entry(launch->arguments);
    });
  }
}

// Says which thread crashed. The handler needs its own stack, in case the lane's is full.
void report_faults() {
  static char stack[64 << 10];
  stack_t alternate{.ss_sp = stack, .ss_flags = 0, .ss_size = sizeof stack};
  sigaltstack(&alternate, nullptr);
  struct sigaction action = {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = [](int number) {
    if (launch) fatal(number == SIGFPE ? "integer division by zero" : "memory access fault");
    raise(number);
  };
  for (int number : {SIGSEGV, SIGBUS, SIGFPE}) sigaction(number, &action, nullptr);
}

}  // namespace

void run(const Launch& what) {
  [[maybe_unused]] static bool installed = (report_faults(), true);
  launch = &what;
  count_launch();
  for (int axis = 0; axis < 3; axis++) {
    implicit_arguments.grid[axis] = what.grid[axis];
    implicit_arguments.block[axis] = dispatch_packet.block[axis] = what.block[axis];
    dispatch_packet.threads[axis] = what.grid[axis] * what.block[axis];
  }
  dispatch_packet.dimensions = 3;
  dispatch_packet.lds_size = static_lds() + what.dynamic_lds;
  implicit_arguments.cooperative = what.cooperative;
  u64 blocks = u64{what.grid[0]} * what.grid[1] * what.grid[2];
  what.kernel->yields ? run_with_fibers(blocks) : run_without_fibers(blocks);
  launch = nullptr;
  lane = nullptr;
}

int blocks_per_unit(size_t threads, size_t lds) {
  // The same for both widths, so that a program launches the same grids.
  size_t blocks = kThreadsPerUnit / 64 / ((threads + 63) / 64);
  return lds ? std::min(blocks, kLdsSize / lds) : blocks;
}

const Meeting& meet(u64 value, Scope scope) {
  if (scope == Scope::grid && !launch->cooperative) fatal("grid sync without a cooperative launch");
  lane->value = value;
  lane->scope = scope;
  wave->waiting |= u64{1} << lane->index;
  switch_to_next(&lane->stack_pointer);
  return wave->meeting;
}

void let_others_run() {
  wave->ready |= u64{1} << lane->index;
  switch_to_next(&lane->stack_pointer);
}

bool is_lds(const void* pointer) {
  bool inside = false;
  for_each_lds([&](char* address, size_t size) { inside |= u64(pointer) - u64(address) < size; });
  return inside;
}

size_t static_lds() { return launch->kernel->static_lds(); }

void fatal(const char* what) {
  fflush(stdout);
  fprintf(stderr, "wavesim: error: %s", what);
  if (lane)
    fprintf(stderr, " in %s, block (%u,%u,%u), thread (%u,%u,%u)", launch->kernel->name,
            block_id[0], block_id[1], block_id[2], lane->thread[0], lane->thread[1],
            lane->thread[2]);
  fputc('\n', stderr);
  abort();
}

}  // namespace wavesim
