// Local memory has no 64-bit atomics. A thread takes a lock for its group instead, and serves its
// lanes in turn. The locks are global because nothing could initialise local ones. Only one lane ever
// waits, so no lane waits for another of its own thread.
CONST global uint *__local_atomic_lock(void);

#define LOCKED(T, p, update) ({                                                                    \
    volatile global uint *lock = __local_atomic_lock();                                            \
    uint lanes = __gen_ballot(true);                                                               \
    bool leads = __gen_lane() == __builtin_ctz(lanes);                                             \
    NO_UNROLL while (__gen_ballot(leads && __atomic_exchange_n(lock, 1, __ATOMIC_RELAXED))) {}     \
    SUB_GROUP_BARRIER(CLK_LOCAL_MEM_FENCE);                                                        \
    T old = 0;                                                                                     \
    NO_UNROLL for (; lanes; lanes &= lanes - 1) {                                                  \
        if (__gen_lane() == __builtin_ctz(lanes)) { old = *p; *p = update; }                       \
        SUB_GROUP_BARRIER(CLK_LOCAL_MEM_FENCE);                                                    \
    }                                                                                              \
    if (leads) __atomic_exchange_n(lock, 0, __ATOMIC_RELAXED);                                     \
    old;                                                                                           \
})

// Relaxed operations, which return the old value. `direct` is the hardware's, `update` the new value.
#define UNPACK(...) __VA_ARGS__
#define FETCH_32(T, name, parameters, arguments, direct, update)                                   \
    HELPER T name(volatile global T *p UNPACK parameters) { return direct; }                       \
    HELPER T name(volatile local T *p UNPACK parameters) { return direct; }                        \
    HELPER T name(volatile generic T *p UNPACK parameters) { return direct; }
#define FETCH_64(T, name, parameters, arguments, direct, update)                                   \
    HELPER T name(volatile global T *p UNPACK parameters) { return direct; }                       \
    HELPER T name(volatile local T *p UNPACK parameters) { return LOCKED(T, p, update); }          \
    HELPER T name(volatile generic T *p UNPACK parameters) {                                       \
        bool is_local = __gen_address_space((generic T *)p) == SPACE_LOCAL;                        \
        return is_local ? name((volatile local T *)p UNPACK arguments) : name((volatile global T *)p UNPACK arguments); \
    }
#define FETCH_OP(FETCH, T, op, update) \
    FETCH(T, fetch_##op, (, T x), (, x), __atomic_fetch_##op(p, x, __ATOMIC_RELAXED), update)
#define FETCHES(FETCH, T)                                                                          \
    FETCH(T, fetch, (), (), __atomic_load_n(p, __ATOMIC_RELAXED), old)                             \
    FETCH(T, fetch_replace, (, T x), (, x), __atomic_exchange_n(p, x, __ATOMIC_RELAXED), x)        \
    FETCH(T, fetch_replace_if, (, T expected, T x), (, expected, x),                               \
          (__atomic_compare_exchange_n(p, &expected, x, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED), expected), \
          old == expected ? x : old)                                                               \
    FETCH_OP(FETCH, T, add, (ulong)old + x)                                                        \
    FETCH_OP(FETCH, T, sub, (ulong)old - x)                                                        \
    FETCH_OP(FETCH, T, and, old & x)                                                               \
    FETCH_OP(FETCH, T, or, old | x)                                                                \
    FETCH_OP(FETCH, T, xor, old ^ x)                                                               \
    FETCH_OP(FETCH, T, min, __builtin_elementwise_min(old, x))                                     \
    FETCH_OP(FETCH, T, max, __builtin_elementwise_max(old, x))
FETCHES(FETCH_32, int)
FETCHES(FETCH_32, uint)
FETCHES(FETCH_64, long)
FETCHES(FETCH_64, ulong)

// All threads share one coherent cache, so the scope changes nothing, and order comes from fences.
#define ORDERED(order, T, operation) ({                                                            \
    const uint all = CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE;                                   \
    if (order != memory_order_relaxed && order != memory_order_acquire) __gen_fence(all);          \
    T result = __builtin_astype(operation, T);                                                     \
    if (order != memory_order_relaxed && order != memory_order_release) __gen_fence(all);          \
    result;                                                                                        \
})
