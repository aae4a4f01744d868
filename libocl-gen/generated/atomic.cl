// Atomics of OpenCL C 1.2. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/atomic.toml, libocl-gen/algorithms/atomic.cl.

#include "libocl.h"

#include "atomic.h"

// $T atomic_$op(volatile $space $T* p, $T x)
FN int atomic_add(volatile global int* p, int x) { return fetch_add(p, x); }
FN int atomic_add(volatile local int* p, int x) { return fetch_add(p, x); }
FN uint atomic_add(volatile global uint* p, uint x) { return fetch_add(p, x); }
FN uint atomic_add(volatile local uint* p, uint x) { return fetch_add(p, x); }
FN int atomic_sub(volatile global int* p, int x) { return fetch_sub(p, x); }
FN int atomic_sub(volatile local int* p, int x) { return fetch_sub(p, x); }
FN uint atomic_sub(volatile global uint* p, uint x) { return fetch_sub(p, x); }
FN uint atomic_sub(volatile local uint* p, uint x) { return fetch_sub(p, x); }
FN int atomic_xchg(volatile global int* p, int x) { return fetch_replace(p, x); }
FN int atomic_xchg(volatile local int* p, int x) { return fetch_replace(p, x); }
FN uint atomic_xchg(volatile global uint* p, uint x) { return fetch_replace(p, x); }
FN uint atomic_xchg(volatile local uint* p, uint x) { return fetch_replace(p, x); }
FN int atomic_min(volatile global int* p, int x) { return fetch_min(p, x); }
FN int atomic_min(volatile local int* p, int x) { return fetch_min(p, x); }
FN uint atomic_min(volatile global uint* p, uint x) { return fetch_min(p, x); }
FN uint atomic_min(volatile local uint* p, uint x) { return fetch_min(p, x); }
FN int atomic_max(volatile global int* p, int x) { return fetch_max(p, x); }
FN int atomic_max(volatile local int* p, int x) { return fetch_max(p, x); }
FN uint atomic_max(volatile global uint* p, uint x) { return fetch_max(p, x); }
FN uint atomic_max(volatile local uint* p, uint x) { return fetch_max(p, x); }
FN int atomic_and(volatile global int* p, int x) { return fetch_and(p, x); }
FN int atomic_and(volatile local int* p, int x) { return fetch_and(p, x); }
FN uint atomic_and(volatile global uint* p, uint x) { return fetch_and(p, x); }
FN uint atomic_and(volatile local uint* p, uint x) { return fetch_and(p, x); }
FN int atomic_or(volatile global int* p, int x) { return fetch_or(p, x); }
FN int atomic_or(volatile local int* p, int x) { return fetch_or(p, x); }
FN uint atomic_or(volatile global uint* p, uint x) { return fetch_or(p, x); }
FN uint atomic_or(volatile local uint* p, uint x) { return fetch_or(p, x); }
FN int atomic_xor(volatile global int* p, int x) { return fetch_xor(p, x); }
FN int atomic_xor(volatile local int* p, int x) { return fetch_xor(p, x); }
FN uint atomic_xor(volatile global uint* p, uint x) { return fetch_xor(p, x); }
FN uint atomic_xor(volatile local uint* p, uint x) { return fetch_xor(p, x); }

// $T atomic_inc(volatile $space $T* p)
FN int atomic_inc(volatile global int* p) { return fetch_add(p, (int)1); }
FN int atomic_inc(volatile local int* p) { return fetch_add(p, (int)1); }
FN uint atomic_inc(volatile global uint* p) { return fetch_add(p, (uint)1); }
FN uint atomic_inc(volatile local uint* p) { return fetch_add(p, (uint)1); }

// $T atomic_dec(volatile $space $T* p)
FN int atomic_dec(volatile global int* p) { return fetch_sub(p, (int)1); }
FN int atomic_dec(volatile local int* p) { return fetch_sub(p, (int)1); }
FN uint atomic_dec(volatile global uint* p) { return fetch_sub(p, (uint)1); }
FN uint atomic_dec(volatile local uint* p) { return fetch_sub(p, (uint)1); }

// $T atomic_cmpxchg(volatile $space $T* p, $T expected, $T x)
FN int atomic_cmpxchg(volatile global int* p, int expected, int x) { return fetch_replace_if(p, expected, x); }
FN int atomic_cmpxchg(volatile local int* p, int expected, int x) { return fetch_replace_if(p, expected, x); }
FN uint atomic_cmpxchg(volatile global uint* p, uint expected, uint x) { return fetch_replace_if(p, expected, x); }
FN uint atomic_cmpxchg(volatile local uint* p, uint expected, uint x) { return fetch_replace_if(p, expected, x); }

// float atomic_xchg(volatile $space float* p, float x)
FN float atomic_xchg(volatile global float* p, float x) { return as_float(fetch_replace((volatile global uint*)p, as_uint(x))); }
FN float atomic_xchg(volatile local float* p, float x) { return as_float(fetch_replace((volatile local uint*)p, as_uint(x))); }

// $T atom_$op(volatile $space $T* p, $T x)
FN int atom_add(volatile global int* p, int x) { return fetch_add(p, x); }
FN int atom_add(volatile local int* p, int x) { return fetch_add(p, x); }
FN uint atom_add(volatile global uint* p, uint x) { return fetch_add(p, x); }
FN uint atom_add(volatile local uint* p, uint x) { return fetch_add(p, x); }
FN int atom_sub(volatile global int* p, int x) { return fetch_sub(p, x); }
FN int atom_sub(volatile local int* p, int x) { return fetch_sub(p, x); }
FN uint atom_sub(volatile global uint* p, uint x) { return fetch_sub(p, x); }
FN uint atom_sub(volatile local uint* p, uint x) { return fetch_sub(p, x); }
FN int atom_xchg(volatile global int* p, int x) { return fetch_replace(p, x); }
FN int atom_xchg(volatile local int* p, int x) { return fetch_replace(p, x); }
FN uint atom_xchg(volatile global uint* p, uint x) { return fetch_replace(p, x); }
FN uint atom_xchg(volatile local uint* p, uint x) { return fetch_replace(p, x); }
FN int atom_min(volatile global int* p, int x) { return fetch_min(p, x); }
FN int atom_min(volatile local int* p, int x) { return fetch_min(p, x); }
FN uint atom_min(volatile global uint* p, uint x) { return fetch_min(p, x); }
FN uint atom_min(volatile local uint* p, uint x) { return fetch_min(p, x); }
FN int atom_max(volatile global int* p, int x) { return fetch_max(p, x); }
FN int atom_max(volatile local int* p, int x) { return fetch_max(p, x); }
FN uint atom_max(volatile global uint* p, uint x) { return fetch_max(p, x); }
FN uint atom_max(volatile local uint* p, uint x) { return fetch_max(p, x); }
FN int atom_and(volatile global int* p, int x) { return fetch_and(p, x); }
FN int atom_and(volatile local int* p, int x) { return fetch_and(p, x); }
FN uint atom_and(volatile global uint* p, uint x) { return fetch_and(p, x); }
FN uint atom_and(volatile local uint* p, uint x) { return fetch_and(p, x); }
FN int atom_or(volatile global int* p, int x) { return fetch_or(p, x); }
FN int atom_or(volatile local int* p, int x) { return fetch_or(p, x); }
FN uint atom_or(volatile global uint* p, uint x) { return fetch_or(p, x); }
FN uint atom_or(volatile local uint* p, uint x) { return fetch_or(p, x); }
FN int atom_xor(volatile global int* p, int x) { return fetch_xor(p, x); }
FN int atom_xor(volatile local int* p, int x) { return fetch_xor(p, x); }
FN uint atom_xor(volatile global uint* p, uint x) { return fetch_xor(p, x); }
FN uint atom_xor(volatile local uint* p, uint x) { return fetch_xor(p, x); }

// $T atom_inc(volatile $space $T* p)
FN int atom_inc(volatile global int* p) { return fetch_add(p, (int)1); }
FN int atom_inc(volatile local int* p) { return fetch_add(p, (int)1); }
FN uint atom_inc(volatile global uint* p) { return fetch_add(p, (uint)1); }
FN uint atom_inc(volatile local uint* p) { return fetch_add(p, (uint)1); }

// $T atom_dec(volatile $space $T* p)
FN int atom_dec(volatile global int* p) { return fetch_sub(p, (int)1); }
FN int atom_dec(volatile local int* p) { return fetch_sub(p, (int)1); }
FN uint atom_dec(volatile global uint* p) { return fetch_sub(p, (uint)1); }
FN uint atom_dec(volatile local uint* p) { return fetch_sub(p, (uint)1); }

// $T atom_cmpxchg(volatile $space $T* p, $T expected, $T x)
FN int atom_cmpxchg(volatile global int* p, int expected, int x) { return fetch_replace_if(p, expected, x); }
FN int atom_cmpxchg(volatile local int* p, int expected, int x) { return fetch_replace_if(p, expected, x); }
FN uint atom_cmpxchg(volatile global uint* p, uint expected, uint x) { return fetch_replace_if(p, expected, x); }
FN uint atom_cmpxchg(volatile local uint* p, uint expected, uint x) { return fetch_replace_if(p, expected, x); }

// $T atom_$op(volatile $space $T* p, $T x)
FN long atom_add(volatile global long* p, long x) { return fetch_add(p, x); }
FN long atom_add(volatile local long* p, long x) { return fetch_add(p, x); }
FN ulong atom_add(volatile global ulong* p, ulong x) { return fetch_add(p, x); }
FN ulong atom_add(volatile local ulong* p, ulong x) { return fetch_add(p, x); }
FN long atom_sub(volatile global long* p, long x) { return fetch_sub(p, x); }
FN long atom_sub(volatile local long* p, long x) { return fetch_sub(p, x); }
FN ulong atom_sub(volatile global ulong* p, ulong x) { return fetch_sub(p, x); }
FN ulong atom_sub(volatile local ulong* p, ulong x) { return fetch_sub(p, x); }
FN long atom_xchg(volatile global long* p, long x) { return fetch_replace(p, x); }
FN long atom_xchg(volatile local long* p, long x) { return fetch_replace(p, x); }
FN ulong atom_xchg(volatile global ulong* p, ulong x) { return fetch_replace(p, x); }
FN ulong atom_xchg(volatile local ulong* p, ulong x) { return fetch_replace(p, x); }
FN long atom_min(volatile global long* p, long x) { return fetch_min(p, x); }
FN long atom_min(volatile local long* p, long x) { return fetch_min(p, x); }
FN ulong atom_min(volatile global ulong* p, ulong x) { return fetch_min(p, x); }
FN ulong atom_min(volatile local ulong* p, ulong x) { return fetch_min(p, x); }
FN long atom_max(volatile global long* p, long x) { return fetch_max(p, x); }
FN long atom_max(volatile local long* p, long x) { return fetch_max(p, x); }
FN ulong atom_max(volatile global ulong* p, ulong x) { return fetch_max(p, x); }
FN ulong atom_max(volatile local ulong* p, ulong x) { return fetch_max(p, x); }
FN long atom_and(volatile global long* p, long x) { return fetch_and(p, x); }
FN long atom_and(volatile local long* p, long x) { return fetch_and(p, x); }
FN ulong atom_and(volatile global ulong* p, ulong x) { return fetch_and(p, x); }
FN ulong atom_and(volatile local ulong* p, ulong x) { return fetch_and(p, x); }
FN long atom_or(volatile global long* p, long x) { return fetch_or(p, x); }
FN long atom_or(volatile local long* p, long x) { return fetch_or(p, x); }
FN ulong atom_or(volatile global ulong* p, ulong x) { return fetch_or(p, x); }
FN ulong atom_or(volatile local ulong* p, ulong x) { return fetch_or(p, x); }
FN long atom_xor(volatile global long* p, long x) { return fetch_xor(p, x); }
FN long atom_xor(volatile local long* p, long x) { return fetch_xor(p, x); }
FN ulong atom_xor(volatile global ulong* p, ulong x) { return fetch_xor(p, x); }
FN ulong atom_xor(volatile local ulong* p, ulong x) { return fetch_xor(p, x); }

// $T atom_inc(volatile $space $T* p)
FN long atom_inc(volatile global long* p) { return fetch_add(p, (long)1); }
FN long atom_inc(volatile local long* p) { return fetch_add(p, (long)1); }
FN ulong atom_inc(volatile global ulong* p) { return fetch_add(p, (ulong)1); }
FN ulong atom_inc(volatile local ulong* p) { return fetch_add(p, (ulong)1); }

// $T atom_dec(volatile $space $T* p)
FN long atom_dec(volatile global long* p) { return fetch_sub(p, (long)1); }
FN long atom_dec(volatile local long* p) { return fetch_sub(p, (long)1); }
FN ulong atom_dec(volatile global ulong* p) { return fetch_sub(p, (ulong)1); }
FN ulong atom_dec(volatile local ulong* p) { return fetch_sub(p, (ulong)1); }

// $T atom_cmpxchg(volatile $space $T* p, $T expected, $T x)
FN long atom_cmpxchg(volatile global long* p, long expected, long x) { return fetch_replace_if(p, expected, x); }
FN long atom_cmpxchg(volatile local long* p, long expected, long x) { return fetch_replace_if(p, expected, x); }
FN ulong atom_cmpxchg(volatile global ulong* p, ulong expected, ulong x) { return fetch_replace_if(p, expected, x); }
FN ulong atom_cmpxchg(volatile local ulong* p, ulong expected, ulong x) { return fetch_replace_if(p, expected, x); }
