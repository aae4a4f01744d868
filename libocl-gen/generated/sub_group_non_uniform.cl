// Sub-group functions that not all work-items need reach. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/sub_group_non_uniform.toml, libocl-gen/algorithms/sub_group.cl.

#include "libocl.h"

#include "sub_group.h"

// int sub_group_elect()
FN int sub_group_elect(void) { return __gen_lane() == lowest(__gen_ballot(true)); }

// int sub_group_non_uniform_any(int holds)
FN int sub_group_non_uniform_any(int holds) { return __gen_ballot(holds) != 0; }

// int sub_group_non_uniform_all(int holds)
FN int sub_group_non_uniform_all(int holds) { return __gen_ballot(!holds) == 0; }

// int sub_group_non_uniform_all_equal($T x)
FN int sub_group_non_uniform_all_equal(char x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(uchar x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(short x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(ushort x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(int x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(uint x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(long x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(ulong x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(half x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(float x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }
FN int sub_group_non_uniform_all_equal(double x) { return __gen_ballot(x != from_lane(x, last_lane())) == 0; }

// $Tn sub_group_non_uniform_broadcast($Tn x, uint id)
FN char sub_group_non_uniform_broadcast(char x, uint id) { return from_lane(x, id); }
FN char2 sub_group_non_uniform_broadcast(char2 x, uint id) { return (char2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN char3 sub_group_non_uniform_broadcast(char3 x, uint id) { return (char3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN char4 sub_group_non_uniform_broadcast(char4 x, uint id) { return (char4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN char8 sub_group_non_uniform_broadcast(char8 x, uint id) { return (char8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN char16 sub_group_non_uniform_broadcast(char16 x, uint id) { return (char16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uchar sub_group_non_uniform_broadcast(uchar x, uint id) { return from_lane(x, id); }
FN uchar2 sub_group_non_uniform_broadcast(uchar2 x, uint id) { return (uchar2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uchar3 sub_group_non_uniform_broadcast(uchar3 x, uint id) { return (uchar3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN uchar4 sub_group_non_uniform_broadcast(uchar4 x, uint id) { return (uchar4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uchar8 sub_group_non_uniform_broadcast(uchar8 x, uint id) { return (uchar8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uchar16 sub_group_non_uniform_broadcast(uchar16 x, uint id) { return (uchar16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN short sub_group_non_uniform_broadcast(short x, uint id) { return from_lane(x, id); }
FN short2 sub_group_non_uniform_broadcast(short2 x, uint id) { return (short2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN short3 sub_group_non_uniform_broadcast(short3 x, uint id) { return (short3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN short4 sub_group_non_uniform_broadcast(short4 x, uint id) { return (short4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN short8 sub_group_non_uniform_broadcast(short8 x, uint id) { return (short8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN short16 sub_group_non_uniform_broadcast(short16 x, uint id) { return (short16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ushort sub_group_non_uniform_broadcast(ushort x, uint id) { return from_lane(x, id); }
FN ushort2 sub_group_non_uniform_broadcast(ushort2 x, uint id) { return (ushort2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ushort3 sub_group_non_uniform_broadcast(ushort3 x, uint id) { return (ushort3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN ushort4 sub_group_non_uniform_broadcast(ushort4 x, uint id) { return (ushort4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ushort8 sub_group_non_uniform_broadcast(ushort8 x, uint id) { return (ushort8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ushort16 sub_group_non_uniform_broadcast(ushort16 x, uint id) { return (ushort16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN int sub_group_non_uniform_broadcast(int x, uint id) { return from_lane(x, id); }
FN int2 sub_group_non_uniform_broadcast(int2 x, uint id) { return (int2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN int3 sub_group_non_uniform_broadcast(int3 x, uint id) { return (int3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN int4 sub_group_non_uniform_broadcast(int4 x, uint id) { return (int4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN int8 sub_group_non_uniform_broadcast(int8 x, uint id) { return (int8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN int16 sub_group_non_uniform_broadcast(int16 x, uint id) { return (int16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uint sub_group_non_uniform_broadcast(uint x, uint id) { return from_lane(x, id); }
FN uint2 sub_group_non_uniform_broadcast(uint2 x, uint id) { return (uint2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uint3 sub_group_non_uniform_broadcast(uint3 x, uint id) { return (uint3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN uint4 sub_group_non_uniform_broadcast(uint4 x, uint id) { return (uint4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uint8 sub_group_non_uniform_broadcast(uint8 x, uint id) { return (uint8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN uint16 sub_group_non_uniform_broadcast(uint16 x, uint id) { return (uint16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN long sub_group_non_uniform_broadcast(long x, uint id) { return from_lane(x, id); }
FN long2 sub_group_non_uniform_broadcast(long2 x, uint id) { return (long2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN long3 sub_group_non_uniform_broadcast(long3 x, uint id) { return (long3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN long4 sub_group_non_uniform_broadcast(long4 x, uint id) { return (long4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN long8 sub_group_non_uniform_broadcast(long8 x, uint id) { return (long8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN long16 sub_group_non_uniform_broadcast(long16 x, uint id) { return (long16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ulong sub_group_non_uniform_broadcast(ulong x, uint id) { return from_lane(x, id); }
FN ulong2 sub_group_non_uniform_broadcast(ulong2 x, uint id) { return (ulong2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ulong3 sub_group_non_uniform_broadcast(ulong3 x, uint id) { return (ulong3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN ulong4 sub_group_non_uniform_broadcast(ulong4 x, uint id) { return (ulong4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ulong8 sub_group_non_uniform_broadcast(ulong8 x, uint id) { return (ulong8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN ulong16 sub_group_non_uniform_broadcast(ulong16 x, uint id) { return (ulong16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN half sub_group_non_uniform_broadcast(half x, uint id) { return from_lane(x, id); }
FN half2 sub_group_non_uniform_broadcast(half2 x, uint id) { return (half2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN half3 sub_group_non_uniform_broadcast(half3 x, uint id) { return (half3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN half4 sub_group_non_uniform_broadcast(half4 x, uint id) { return (half4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN half8 sub_group_non_uniform_broadcast(half8 x, uint id) { return (half8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN half16 sub_group_non_uniform_broadcast(half16 x, uint id) { return (half16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN float sub_group_non_uniform_broadcast(float x, uint id) { return from_lane(x, id); }
FN float2 sub_group_non_uniform_broadcast(float2 x, uint id) { return (float2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN float3 sub_group_non_uniform_broadcast(float3 x, uint id) { return (float3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN float4 sub_group_non_uniform_broadcast(float4 x, uint id) { return (float4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN float8 sub_group_non_uniform_broadcast(float8 x, uint id) { return (float8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN float16 sub_group_non_uniform_broadcast(float16 x, uint id) { return (float16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN double sub_group_non_uniform_broadcast(double x, uint id) { return from_lane(x, id); }
FN double2 sub_group_non_uniform_broadcast(double2 x, uint id) { return (double2)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN double3 sub_group_non_uniform_broadcast(double3 x, uint id) { return (double3)(sub_group_non_uniform_broadcast(x.xy, id), sub_group_non_uniform_broadcast(x.z, id)); }
FN double4 sub_group_non_uniform_broadcast(double4 x, uint id) { return (double4)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN double8 sub_group_non_uniform_broadcast(double8 x, uint id) { return (double8)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }
FN double16 sub_group_non_uniform_broadcast(double16 x, uint id) { return (double16)(sub_group_non_uniform_broadcast(x.lo, id), sub_group_non_uniform_broadcast(x.hi, id)); }

// $T sub_group_broadcast_first($T x)
FN char sub_group_broadcast_first(char x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN uchar sub_group_broadcast_first(uchar x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN short sub_group_broadcast_first(short x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN ushort sub_group_broadcast_first(ushort x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN int sub_group_broadcast_first(int x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN uint sub_group_broadcast_first(uint x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN long sub_group_broadcast_first(long x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN ulong sub_group_broadcast_first(ulong x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN half sub_group_broadcast_first(half x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN float sub_group_broadcast_first(float x) { return from_lane(x, lowest(__gen_ballot(true))); }
FN double sub_group_broadcast_first(double x) { return from_lane(x, lowest(__gen_ballot(true))); }

// uint4 sub_group_ballot(int holds)
FN uint4 sub_group_ballot(int holds) { return (uint4)(__gen_ballot(holds), 0, 0, 0); }

// int sub_group_inverse_ballot(uint4 bits)
FN int sub_group_inverse_ballot(uint4 bits) { return bits.x >> __gen_lane() & 1; }

// int sub_group_ballot_bit_extract(uint4 bits, uint source)
FN int sub_group_ballot_bit_extract(uint4 bits, uint source) { return bits.x >> source & 1; }

// uint sub_group_ballot_$question(uint4 bits)
FN uint sub_group_ballot_bit_count(uint4 bits) { return popcount(bits.x & first_lanes(__gen_simd_width())); }
FN uint sub_group_ballot_inclusive_scan(uint4 bits) { return popcount(bits.x & (lanes_below() * 2 + 1)); }
FN uint sub_group_ballot_exclusive_scan(uint4 bits) { return popcount(bits.x & lanes_below()); }
FN uint sub_group_ballot_find_lsb(uint4 bits) { return lowest(bits.x & first_lanes(__gen_simd_width())); }
FN uint sub_group_ballot_find_msb(uint4 bits) { return highest(bits.x & first_lanes(__gen_simd_width())); }

// uint4 get_sub_group_${relation}_mask()
FN uint4 get_sub_group_eq_mask(void) { return (uint4)((lanes_below() + 1) & first_lanes(__gen_simd_width()), 0, 0, 0); }
FN uint4 get_sub_group_lt_mask(void) { return (uint4)(lanes_below() & first_lanes(__gen_simd_width()), 0, 0, 0); }
FN uint4 get_sub_group_le_mask(void) { return (uint4)((lanes_below() * 2 + 1) & first_lanes(__gen_simd_width()), 0, 0, 0); }
FN uint4 get_sub_group_gt_mask(void) { return (uint4)(~(lanes_below() * 2 + 1) & first_lanes(__gen_simd_width()), 0, 0, 0); }
FN uint4 get_sub_group_ge_mask(void) { return (uint4)(~lanes_below() & first_lanes(__gen_simd_width()), 0, 0, 0); }

// $T sub_group_non_uniform_${range}_$op($T x)
FN char sub_group_non_uniform_reduce_add(char x) { return lanes_reduce_add(x, (char)0); }
FN uchar sub_group_non_uniform_reduce_add(uchar x) { return lanes_reduce_add(x, (uchar)0); }
FN short sub_group_non_uniform_reduce_add(short x) { return lanes_reduce_add(x, (short)0); }
FN ushort sub_group_non_uniform_reduce_add(ushort x) { return lanes_reduce_add(x, (ushort)0); }
FN int sub_group_non_uniform_reduce_add(int x) { return lanes_reduce_add(x, (int)0); }
FN uint sub_group_non_uniform_reduce_add(uint x) { return lanes_reduce_add(x, (uint)0); }
FN long sub_group_non_uniform_reduce_add(long x) { return lanes_reduce_add(x, (long)0); }
FN ulong sub_group_non_uniform_reduce_add(ulong x) { return lanes_reduce_add(x, (ulong)0); }
FN half sub_group_non_uniform_reduce_add(half x) { return lanes_reduce_add(x, (half)0); }
FN float sub_group_non_uniform_reduce_add(float x) { return lanes_reduce_add(x, (float)0); }
FN double sub_group_non_uniform_reduce_add(double x) { return lanes_reduce_add(x, (double)0); }
FN char sub_group_non_uniform_reduce_min(char x) { return lanes_reduce_min(x, (char)CHAR_MAX); }
FN uchar sub_group_non_uniform_reduce_min(uchar x) { return lanes_reduce_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_non_uniform_reduce_min(short x) { return lanes_reduce_min(x, (short)SHRT_MAX); }
FN ushort sub_group_non_uniform_reduce_min(ushort x) { return lanes_reduce_min(x, (ushort)USHRT_MAX); }
FN int sub_group_non_uniform_reduce_min(int x) { return lanes_reduce_min(x, (int)INT_MAX); }
FN uint sub_group_non_uniform_reduce_min(uint x) { return lanes_reduce_min(x, (uint)UINT_MAX); }
FN long sub_group_non_uniform_reduce_min(long x) { return lanes_reduce_min(x, (long)LONG_MAX); }
FN ulong sub_group_non_uniform_reduce_min(ulong x) { return lanes_reduce_min(x, (ulong)ULONG_MAX); }
FN half sub_group_non_uniform_reduce_min(half x) { return lanes_reduce_min(x, (half)INFINITY); }
FN float sub_group_non_uniform_reduce_min(float x) { return lanes_reduce_min(x, (float)INFINITY); }
FN double sub_group_non_uniform_reduce_min(double x) { return lanes_reduce_min(x, (double)INFINITY); }
FN char sub_group_non_uniform_reduce_max(char x) { return lanes_reduce_max(x, (char)CHAR_MIN); }
FN uchar sub_group_non_uniform_reduce_max(uchar x) { return lanes_reduce_max(x, (uchar)0); }
FN short sub_group_non_uniform_reduce_max(short x) { return lanes_reduce_max(x, (short)SHRT_MIN); }
FN ushort sub_group_non_uniform_reduce_max(ushort x) { return lanes_reduce_max(x, (ushort)0); }
FN int sub_group_non_uniform_reduce_max(int x) { return lanes_reduce_max(x, (int)INT_MIN); }
FN uint sub_group_non_uniform_reduce_max(uint x) { return lanes_reduce_max(x, (uint)0); }
FN long sub_group_non_uniform_reduce_max(long x) { return lanes_reduce_max(x, (long)LONG_MIN); }
FN ulong sub_group_non_uniform_reduce_max(ulong x) { return lanes_reduce_max(x, (ulong)0); }
FN half sub_group_non_uniform_reduce_max(half x) { return lanes_reduce_max(x, (half)-INFINITY); }
FN float sub_group_non_uniform_reduce_max(float x) { return lanes_reduce_max(x, (float)-INFINITY); }
FN double sub_group_non_uniform_reduce_max(double x) { return lanes_reduce_max(x, (double)-INFINITY); }
FN char sub_group_non_uniform_reduce_mul(char x) { return lanes_reduce_mul(x, (char)1); }
FN uchar sub_group_non_uniform_reduce_mul(uchar x) { return lanes_reduce_mul(x, (uchar)1); }
FN short sub_group_non_uniform_reduce_mul(short x) { return lanes_reduce_mul(x, (short)1); }
FN ushort sub_group_non_uniform_reduce_mul(ushort x) { return lanes_reduce_mul(x, (ushort)1); }
FN int sub_group_non_uniform_reduce_mul(int x) { return lanes_reduce_mul(x, (int)1); }
FN uint sub_group_non_uniform_reduce_mul(uint x) { return lanes_reduce_mul(x, (uint)1); }
FN long sub_group_non_uniform_reduce_mul(long x) { return lanes_reduce_mul(x, (long)1); }
FN ulong sub_group_non_uniform_reduce_mul(ulong x) { return lanes_reduce_mul(x, (ulong)1); }
FN half sub_group_non_uniform_reduce_mul(half x) { return lanes_reduce_mul(x, (half)1); }
FN float sub_group_non_uniform_reduce_mul(float x) { return lanes_reduce_mul(x, (float)1); }
FN double sub_group_non_uniform_reduce_mul(double x) { return lanes_reduce_mul(x, (double)1); }
FN char sub_group_non_uniform_scan_inclusive_add(char x) { return lanes_scan_inclusive_add(x, (char)0); }
FN uchar sub_group_non_uniform_scan_inclusive_add(uchar x) { return lanes_scan_inclusive_add(x, (uchar)0); }
FN short sub_group_non_uniform_scan_inclusive_add(short x) { return lanes_scan_inclusive_add(x, (short)0); }
FN ushort sub_group_non_uniform_scan_inclusive_add(ushort x) { return lanes_scan_inclusive_add(x, (ushort)0); }
FN int sub_group_non_uniform_scan_inclusive_add(int x) { return lanes_scan_inclusive_add(x, (int)0); }
FN uint sub_group_non_uniform_scan_inclusive_add(uint x) { return lanes_scan_inclusive_add(x, (uint)0); }
FN long sub_group_non_uniform_scan_inclusive_add(long x) { return lanes_scan_inclusive_add(x, (long)0); }
FN ulong sub_group_non_uniform_scan_inclusive_add(ulong x) { return lanes_scan_inclusive_add(x, (ulong)0); }
FN half sub_group_non_uniform_scan_inclusive_add(half x) { return lanes_scan_inclusive_add(x, (half)0); }
FN float sub_group_non_uniform_scan_inclusive_add(float x) { return lanes_scan_inclusive_add(x, (float)0); }
FN double sub_group_non_uniform_scan_inclusive_add(double x) { return lanes_scan_inclusive_add(x, (double)0); }
FN char sub_group_non_uniform_scan_inclusive_min(char x) { return lanes_scan_inclusive_min(x, (char)CHAR_MAX); }
FN uchar sub_group_non_uniform_scan_inclusive_min(uchar x) { return lanes_scan_inclusive_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_non_uniform_scan_inclusive_min(short x) { return lanes_scan_inclusive_min(x, (short)SHRT_MAX); }
FN ushort sub_group_non_uniform_scan_inclusive_min(ushort x) { return lanes_scan_inclusive_min(x, (ushort)USHRT_MAX); }
FN int sub_group_non_uniform_scan_inclusive_min(int x) { return lanes_scan_inclusive_min(x, (int)INT_MAX); }
FN uint sub_group_non_uniform_scan_inclusive_min(uint x) { return lanes_scan_inclusive_min(x, (uint)UINT_MAX); }
FN long sub_group_non_uniform_scan_inclusive_min(long x) { return lanes_scan_inclusive_min(x, (long)LONG_MAX); }
FN ulong sub_group_non_uniform_scan_inclusive_min(ulong x) { return lanes_scan_inclusive_min(x, (ulong)ULONG_MAX); }
FN half sub_group_non_uniform_scan_inclusive_min(half x) { return lanes_scan_inclusive_min(x, (half)INFINITY); }
FN float sub_group_non_uniform_scan_inclusive_min(float x) { return lanes_scan_inclusive_min(x, (float)INFINITY); }
FN double sub_group_non_uniform_scan_inclusive_min(double x) { return lanes_scan_inclusive_min(x, (double)INFINITY); }
FN char sub_group_non_uniform_scan_inclusive_max(char x) { return lanes_scan_inclusive_max(x, (char)CHAR_MIN); }
FN uchar sub_group_non_uniform_scan_inclusive_max(uchar x) { return lanes_scan_inclusive_max(x, (uchar)0); }
FN short sub_group_non_uniform_scan_inclusive_max(short x) { return lanes_scan_inclusive_max(x, (short)SHRT_MIN); }
FN ushort sub_group_non_uniform_scan_inclusive_max(ushort x) { return lanes_scan_inclusive_max(x, (ushort)0); }
FN int sub_group_non_uniform_scan_inclusive_max(int x) { return lanes_scan_inclusive_max(x, (int)INT_MIN); }
FN uint sub_group_non_uniform_scan_inclusive_max(uint x) { return lanes_scan_inclusive_max(x, (uint)0); }
FN long sub_group_non_uniform_scan_inclusive_max(long x) { return lanes_scan_inclusive_max(x, (long)LONG_MIN); }
FN ulong sub_group_non_uniform_scan_inclusive_max(ulong x) { return lanes_scan_inclusive_max(x, (ulong)0); }
FN half sub_group_non_uniform_scan_inclusive_max(half x) { return lanes_scan_inclusive_max(x, (half)-INFINITY); }
FN float sub_group_non_uniform_scan_inclusive_max(float x) { return lanes_scan_inclusive_max(x, (float)-INFINITY); }
FN double sub_group_non_uniform_scan_inclusive_max(double x) { return lanes_scan_inclusive_max(x, (double)-INFINITY); }
FN char sub_group_non_uniform_scan_inclusive_mul(char x) { return lanes_scan_inclusive_mul(x, (char)1); }
FN uchar sub_group_non_uniform_scan_inclusive_mul(uchar x) { return lanes_scan_inclusive_mul(x, (uchar)1); }
FN short sub_group_non_uniform_scan_inclusive_mul(short x) { return lanes_scan_inclusive_mul(x, (short)1); }
FN ushort sub_group_non_uniform_scan_inclusive_mul(ushort x) { return lanes_scan_inclusive_mul(x, (ushort)1); }
FN int sub_group_non_uniform_scan_inclusive_mul(int x) { return lanes_scan_inclusive_mul(x, (int)1); }
FN uint sub_group_non_uniform_scan_inclusive_mul(uint x) { return lanes_scan_inclusive_mul(x, (uint)1); }
FN long sub_group_non_uniform_scan_inclusive_mul(long x) { return lanes_scan_inclusive_mul(x, (long)1); }
FN ulong sub_group_non_uniform_scan_inclusive_mul(ulong x) { return lanes_scan_inclusive_mul(x, (ulong)1); }
FN half sub_group_non_uniform_scan_inclusive_mul(half x) { return lanes_scan_inclusive_mul(x, (half)1); }
FN float sub_group_non_uniform_scan_inclusive_mul(float x) { return lanes_scan_inclusive_mul(x, (float)1); }
FN double sub_group_non_uniform_scan_inclusive_mul(double x) { return lanes_scan_inclusive_mul(x, (double)1); }
FN char sub_group_non_uniform_scan_exclusive_add(char x) { return lanes_scan_exclusive_add(x, (char)0); }
FN uchar sub_group_non_uniform_scan_exclusive_add(uchar x) { return lanes_scan_exclusive_add(x, (uchar)0); }
FN short sub_group_non_uniform_scan_exclusive_add(short x) { return lanes_scan_exclusive_add(x, (short)0); }
FN ushort sub_group_non_uniform_scan_exclusive_add(ushort x) { return lanes_scan_exclusive_add(x, (ushort)0); }
FN int sub_group_non_uniform_scan_exclusive_add(int x) { return lanes_scan_exclusive_add(x, (int)0); }
FN uint sub_group_non_uniform_scan_exclusive_add(uint x) { return lanes_scan_exclusive_add(x, (uint)0); }
FN long sub_group_non_uniform_scan_exclusive_add(long x) { return lanes_scan_exclusive_add(x, (long)0); }
FN ulong sub_group_non_uniform_scan_exclusive_add(ulong x) { return lanes_scan_exclusive_add(x, (ulong)0); }
FN half sub_group_non_uniform_scan_exclusive_add(half x) { return lanes_scan_exclusive_add(x, (half)0); }
FN float sub_group_non_uniform_scan_exclusive_add(float x) { return lanes_scan_exclusive_add(x, (float)0); }
FN double sub_group_non_uniform_scan_exclusive_add(double x) { return lanes_scan_exclusive_add(x, (double)0); }
FN char sub_group_non_uniform_scan_exclusive_min(char x) { return lanes_scan_exclusive_min(x, (char)CHAR_MAX); }
FN uchar sub_group_non_uniform_scan_exclusive_min(uchar x) { return lanes_scan_exclusive_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_non_uniform_scan_exclusive_min(short x) { return lanes_scan_exclusive_min(x, (short)SHRT_MAX); }
FN ushort sub_group_non_uniform_scan_exclusive_min(ushort x) { return lanes_scan_exclusive_min(x, (ushort)USHRT_MAX); }
FN int sub_group_non_uniform_scan_exclusive_min(int x) { return lanes_scan_exclusive_min(x, (int)INT_MAX); }
FN uint sub_group_non_uniform_scan_exclusive_min(uint x) { return lanes_scan_exclusive_min(x, (uint)UINT_MAX); }
FN long sub_group_non_uniform_scan_exclusive_min(long x) { return lanes_scan_exclusive_min(x, (long)LONG_MAX); }
FN ulong sub_group_non_uniform_scan_exclusive_min(ulong x) { return lanes_scan_exclusive_min(x, (ulong)ULONG_MAX); }
FN half sub_group_non_uniform_scan_exclusive_min(half x) { return lanes_scan_exclusive_min(x, (half)INFINITY); }
FN float sub_group_non_uniform_scan_exclusive_min(float x) { return lanes_scan_exclusive_min(x, (float)INFINITY); }
FN double sub_group_non_uniform_scan_exclusive_min(double x) { return lanes_scan_exclusive_min(x, (double)INFINITY); }
FN char sub_group_non_uniform_scan_exclusive_max(char x) { return lanes_scan_exclusive_max(x, (char)CHAR_MIN); }
FN uchar sub_group_non_uniform_scan_exclusive_max(uchar x) { return lanes_scan_exclusive_max(x, (uchar)0); }
FN short sub_group_non_uniform_scan_exclusive_max(short x) { return lanes_scan_exclusive_max(x, (short)SHRT_MIN); }
FN ushort sub_group_non_uniform_scan_exclusive_max(ushort x) { return lanes_scan_exclusive_max(x, (ushort)0); }
FN int sub_group_non_uniform_scan_exclusive_max(int x) { return lanes_scan_exclusive_max(x, (int)INT_MIN); }
FN uint sub_group_non_uniform_scan_exclusive_max(uint x) { return lanes_scan_exclusive_max(x, (uint)0); }
FN long sub_group_non_uniform_scan_exclusive_max(long x) { return lanes_scan_exclusive_max(x, (long)LONG_MIN); }
FN ulong sub_group_non_uniform_scan_exclusive_max(ulong x) { return lanes_scan_exclusive_max(x, (ulong)0); }
FN half sub_group_non_uniform_scan_exclusive_max(half x) { return lanes_scan_exclusive_max(x, (half)-INFINITY); }
FN float sub_group_non_uniform_scan_exclusive_max(float x) { return lanes_scan_exclusive_max(x, (float)-INFINITY); }
FN double sub_group_non_uniform_scan_exclusive_max(double x) { return lanes_scan_exclusive_max(x, (double)-INFINITY); }
FN char sub_group_non_uniform_scan_exclusive_mul(char x) { return lanes_scan_exclusive_mul(x, (char)1); }
FN uchar sub_group_non_uniform_scan_exclusive_mul(uchar x) { return lanes_scan_exclusive_mul(x, (uchar)1); }
FN short sub_group_non_uniform_scan_exclusive_mul(short x) { return lanes_scan_exclusive_mul(x, (short)1); }
FN ushort sub_group_non_uniform_scan_exclusive_mul(ushort x) { return lanes_scan_exclusive_mul(x, (ushort)1); }
FN int sub_group_non_uniform_scan_exclusive_mul(int x) { return lanes_scan_exclusive_mul(x, (int)1); }
FN uint sub_group_non_uniform_scan_exclusive_mul(uint x) { return lanes_scan_exclusive_mul(x, (uint)1); }
FN long sub_group_non_uniform_scan_exclusive_mul(long x) { return lanes_scan_exclusive_mul(x, (long)1); }
FN ulong sub_group_non_uniform_scan_exclusive_mul(ulong x) { return lanes_scan_exclusive_mul(x, (ulong)1); }
FN half sub_group_non_uniform_scan_exclusive_mul(half x) { return lanes_scan_exclusive_mul(x, (half)1); }
FN float sub_group_non_uniform_scan_exclusive_mul(float x) { return lanes_scan_exclusive_mul(x, (float)1); }
FN double sub_group_non_uniform_scan_exclusive_mul(double x) { return lanes_scan_exclusive_mul(x, (double)1); }

// $T sub_group_non_uniform_${range}_$op($T x)
FN char sub_group_non_uniform_reduce_and(char x) { return lanes_reduce_and(x, (char)-1); }
FN uchar sub_group_non_uniform_reduce_and(uchar x) { return lanes_reduce_and(x, (uchar)-1); }
FN short sub_group_non_uniform_reduce_and(short x) { return lanes_reduce_and(x, (short)-1); }
FN ushort sub_group_non_uniform_reduce_and(ushort x) { return lanes_reduce_and(x, (ushort)-1); }
FN int sub_group_non_uniform_reduce_and(int x) { return lanes_reduce_and(x, (int)-1); }
FN uint sub_group_non_uniform_reduce_and(uint x) { return lanes_reduce_and(x, (uint)-1); }
FN long sub_group_non_uniform_reduce_and(long x) { return lanes_reduce_and(x, (long)-1); }
FN ulong sub_group_non_uniform_reduce_and(ulong x) { return lanes_reduce_and(x, (ulong)-1); }
FN char sub_group_non_uniform_reduce_or(char x) { return lanes_reduce_or(x, (char)0); }
FN uchar sub_group_non_uniform_reduce_or(uchar x) { return lanes_reduce_or(x, (uchar)0); }
FN short sub_group_non_uniform_reduce_or(short x) { return lanes_reduce_or(x, (short)0); }
FN ushort sub_group_non_uniform_reduce_or(ushort x) { return lanes_reduce_or(x, (ushort)0); }
FN int sub_group_non_uniform_reduce_or(int x) { return lanes_reduce_or(x, (int)0); }
FN uint sub_group_non_uniform_reduce_or(uint x) { return lanes_reduce_or(x, (uint)0); }
FN long sub_group_non_uniform_reduce_or(long x) { return lanes_reduce_or(x, (long)0); }
FN ulong sub_group_non_uniform_reduce_or(ulong x) { return lanes_reduce_or(x, (ulong)0); }
FN char sub_group_non_uniform_reduce_xor(char x) { return lanes_reduce_xor(x, (char)0); }
FN uchar sub_group_non_uniform_reduce_xor(uchar x) { return lanes_reduce_xor(x, (uchar)0); }
FN short sub_group_non_uniform_reduce_xor(short x) { return lanes_reduce_xor(x, (short)0); }
FN ushort sub_group_non_uniform_reduce_xor(ushort x) { return lanes_reduce_xor(x, (ushort)0); }
FN int sub_group_non_uniform_reduce_xor(int x) { return lanes_reduce_xor(x, (int)0); }
FN uint sub_group_non_uniform_reduce_xor(uint x) { return lanes_reduce_xor(x, (uint)0); }
FN long sub_group_non_uniform_reduce_xor(long x) { return lanes_reduce_xor(x, (long)0); }
FN ulong sub_group_non_uniform_reduce_xor(ulong x) { return lanes_reduce_xor(x, (ulong)0); }
FN char sub_group_non_uniform_scan_inclusive_and(char x) { return lanes_scan_inclusive_and(x, (char)-1); }
FN uchar sub_group_non_uniform_scan_inclusive_and(uchar x) { return lanes_scan_inclusive_and(x, (uchar)-1); }
FN short sub_group_non_uniform_scan_inclusive_and(short x) { return lanes_scan_inclusive_and(x, (short)-1); }
FN ushort sub_group_non_uniform_scan_inclusive_and(ushort x) { return lanes_scan_inclusive_and(x, (ushort)-1); }
FN int sub_group_non_uniform_scan_inclusive_and(int x) { return lanes_scan_inclusive_and(x, (int)-1); }
FN uint sub_group_non_uniform_scan_inclusive_and(uint x) { return lanes_scan_inclusive_and(x, (uint)-1); }
FN long sub_group_non_uniform_scan_inclusive_and(long x) { return lanes_scan_inclusive_and(x, (long)-1); }
FN ulong sub_group_non_uniform_scan_inclusive_and(ulong x) { return lanes_scan_inclusive_and(x, (ulong)-1); }
FN char sub_group_non_uniform_scan_inclusive_or(char x) { return lanes_scan_inclusive_or(x, (char)0); }
FN uchar sub_group_non_uniform_scan_inclusive_or(uchar x) { return lanes_scan_inclusive_or(x, (uchar)0); }
FN short sub_group_non_uniform_scan_inclusive_or(short x) { return lanes_scan_inclusive_or(x, (short)0); }
FN ushort sub_group_non_uniform_scan_inclusive_or(ushort x) { return lanes_scan_inclusive_or(x, (ushort)0); }
FN int sub_group_non_uniform_scan_inclusive_or(int x) { return lanes_scan_inclusive_or(x, (int)0); }
FN uint sub_group_non_uniform_scan_inclusive_or(uint x) { return lanes_scan_inclusive_or(x, (uint)0); }
FN long sub_group_non_uniform_scan_inclusive_or(long x) { return lanes_scan_inclusive_or(x, (long)0); }
FN ulong sub_group_non_uniform_scan_inclusive_or(ulong x) { return lanes_scan_inclusive_or(x, (ulong)0); }
FN char sub_group_non_uniform_scan_inclusive_xor(char x) { return lanes_scan_inclusive_xor(x, (char)0); }
FN uchar sub_group_non_uniform_scan_inclusive_xor(uchar x) { return lanes_scan_inclusive_xor(x, (uchar)0); }
FN short sub_group_non_uniform_scan_inclusive_xor(short x) { return lanes_scan_inclusive_xor(x, (short)0); }
FN ushort sub_group_non_uniform_scan_inclusive_xor(ushort x) { return lanes_scan_inclusive_xor(x, (ushort)0); }
FN int sub_group_non_uniform_scan_inclusive_xor(int x) { return lanes_scan_inclusive_xor(x, (int)0); }
FN uint sub_group_non_uniform_scan_inclusive_xor(uint x) { return lanes_scan_inclusive_xor(x, (uint)0); }
FN long sub_group_non_uniform_scan_inclusive_xor(long x) { return lanes_scan_inclusive_xor(x, (long)0); }
FN ulong sub_group_non_uniform_scan_inclusive_xor(ulong x) { return lanes_scan_inclusive_xor(x, (ulong)0); }
FN char sub_group_non_uniform_scan_exclusive_and(char x) { return lanes_scan_exclusive_and(x, (char)-1); }
FN uchar sub_group_non_uniform_scan_exclusive_and(uchar x) { return lanes_scan_exclusive_and(x, (uchar)-1); }
FN short sub_group_non_uniform_scan_exclusive_and(short x) { return lanes_scan_exclusive_and(x, (short)-1); }
FN ushort sub_group_non_uniform_scan_exclusive_and(ushort x) { return lanes_scan_exclusive_and(x, (ushort)-1); }
FN int sub_group_non_uniform_scan_exclusive_and(int x) { return lanes_scan_exclusive_and(x, (int)-1); }
FN uint sub_group_non_uniform_scan_exclusive_and(uint x) { return lanes_scan_exclusive_and(x, (uint)-1); }
FN long sub_group_non_uniform_scan_exclusive_and(long x) { return lanes_scan_exclusive_and(x, (long)-1); }
FN ulong sub_group_non_uniform_scan_exclusive_and(ulong x) { return lanes_scan_exclusive_and(x, (ulong)-1); }
FN char sub_group_non_uniform_scan_exclusive_or(char x) { return lanes_scan_exclusive_or(x, (char)0); }
FN uchar sub_group_non_uniform_scan_exclusive_or(uchar x) { return lanes_scan_exclusive_or(x, (uchar)0); }
FN short sub_group_non_uniform_scan_exclusive_or(short x) { return lanes_scan_exclusive_or(x, (short)0); }
FN ushort sub_group_non_uniform_scan_exclusive_or(ushort x) { return lanes_scan_exclusive_or(x, (ushort)0); }
FN int sub_group_non_uniform_scan_exclusive_or(int x) { return lanes_scan_exclusive_or(x, (int)0); }
FN uint sub_group_non_uniform_scan_exclusive_or(uint x) { return lanes_scan_exclusive_or(x, (uint)0); }
FN long sub_group_non_uniform_scan_exclusive_or(long x) { return lanes_scan_exclusive_or(x, (long)0); }
FN ulong sub_group_non_uniform_scan_exclusive_or(ulong x) { return lanes_scan_exclusive_or(x, (ulong)0); }
FN char sub_group_non_uniform_scan_exclusive_xor(char x) { return lanes_scan_exclusive_xor(x, (char)0); }
FN uchar sub_group_non_uniform_scan_exclusive_xor(uchar x) { return lanes_scan_exclusive_xor(x, (uchar)0); }
FN short sub_group_non_uniform_scan_exclusive_xor(short x) { return lanes_scan_exclusive_xor(x, (short)0); }
FN ushort sub_group_non_uniform_scan_exclusive_xor(ushort x) { return lanes_scan_exclusive_xor(x, (ushort)0); }
FN int sub_group_non_uniform_scan_exclusive_xor(int x) { return lanes_scan_exclusive_xor(x, (int)0); }
FN uint sub_group_non_uniform_scan_exclusive_xor(uint x) { return lanes_scan_exclusive_xor(x, (uint)0); }
FN long sub_group_non_uniform_scan_exclusive_xor(long x) { return lanes_scan_exclusive_xor(x, (long)0); }
FN ulong sub_group_non_uniform_scan_exclusive_xor(ulong x) { return lanes_scan_exclusive_xor(x, (ulong)0); }

// int sub_group_non_uniform_${range}_logical_$op(int holds)
FN int sub_group_non_uniform_reduce_logical_and(int holds) { return lanes_reduce_and((int)(holds != 0), -1) & 1; }
FN int sub_group_non_uniform_reduce_logical_or(int holds) { return lanes_reduce_or((int)(holds != 0), 0) & 1; }
FN int sub_group_non_uniform_reduce_logical_xor(int holds) { return lanes_reduce_xor((int)(holds != 0), 0) & 1; }
FN int sub_group_non_uniform_scan_inclusive_logical_and(int holds) { return lanes_scan_inclusive_and((int)(holds != 0), -1) & 1; }
FN int sub_group_non_uniform_scan_inclusive_logical_or(int holds) { return lanes_scan_inclusive_or((int)(holds != 0), 0) & 1; }
FN int sub_group_non_uniform_scan_inclusive_logical_xor(int holds) { return lanes_scan_inclusive_xor((int)(holds != 0), 0) & 1; }
FN int sub_group_non_uniform_scan_exclusive_logical_and(int holds) { return lanes_scan_exclusive_and((int)(holds != 0), -1) & 1; }
FN int sub_group_non_uniform_scan_exclusive_logical_or(int holds) { return lanes_scan_exclusive_or((int)(holds != 0), 0) & 1; }
FN int sub_group_non_uniform_scan_exclusive_logical_xor(int holds) { return lanes_scan_exclusive_xor((int)(holds != 0), 0) & 1; }

// $T sub_group_clustered_reduce_$op($T x, uint cluster)
FN char sub_group_clustered_reduce_add(char x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN uchar sub_group_clustered_reduce_add(uchar x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN short sub_group_clustered_reduce_add(short x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN ushort sub_group_clustered_reduce_add(ushort x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN int sub_group_clustered_reduce_add(int x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN uint sub_group_clustered_reduce_add(uint x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN long sub_group_clustered_reduce_add(long x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN ulong sub_group_clustered_reduce_add(ulong x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN half sub_group_clustered_reduce_add(half x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN float sub_group_clustered_reduce_add(float x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN double sub_group_clustered_reduce_add(double x, uint cluster) { return cluster_reduce_add(x, cluster); }
FN char sub_group_clustered_reduce_min(char x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN uchar sub_group_clustered_reduce_min(uchar x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN short sub_group_clustered_reduce_min(short x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN ushort sub_group_clustered_reduce_min(ushort x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN int sub_group_clustered_reduce_min(int x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN uint sub_group_clustered_reduce_min(uint x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN long sub_group_clustered_reduce_min(long x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN ulong sub_group_clustered_reduce_min(ulong x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN half sub_group_clustered_reduce_min(half x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN float sub_group_clustered_reduce_min(float x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN double sub_group_clustered_reduce_min(double x, uint cluster) { return cluster_reduce_min(x, cluster); }
FN char sub_group_clustered_reduce_max(char x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN uchar sub_group_clustered_reduce_max(uchar x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN short sub_group_clustered_reduce_max(short x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN ushort sub_group_clustered_reduce_max(ushort x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN int sub_group_clustered_reduce_max(int x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN uint sub_group_clustered_reduce_max(uint x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN long sub_group_clustered_reduce_max(long x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN ulong sub_group_clustered_reduce_max(ulong x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN half sub_group_clustered_reduce_max(half x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN float sub_group_clustered_reduce_max(float x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN double sub_group_clustered_reduce_max(double x, uint cluster) { return cluster_reduce_max(x, cluster); }
FN char sub_group_clustered_reduce_mul(char x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN uchar sub_group_clustered_reduce_mul(uchar x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN short sub_group_clustered_reduce_mul(short x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN ushort sub_group_clustered_reduce_mul(ushort x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN int sub_group_clustered_reduce_mul(int x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN uint sub_group_clustered_reduce_mul(uint x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN long sub_group_clustered_reduce_mul(long x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN ulong sub_group_clustered_reduce_mul(ulong x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN half sub_group_clustered_reduce_mul(half x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN float sub_group_clustered_reduce_mul(float x, uint cluster) { return cluster_reduce_mul(x, cluster); }
FN double sub_group_clustered_reduce_mul(double x, uint cluster) { return cluster_reduce_mul(x, cluster); }

// $T sub_group_clustered_reduce_$op($T x, uint cluster)
FN char sub_group_clustered_reduce_and(char x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN uchar sub_group_clustered_reduce_and(uchar x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN short sub_group_clustered_reduce_and(short x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN ushort sub_group_clustered_reduce_and(ushort x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN int sub_group_clustered_reduce_and(int x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN uint sub_group_clustered_reduce_and(uint x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN long sub_group_clustered_reduce_and(long x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN ulong sub_group_clustered_reduce_and(ulong x, uint cluster) { return cluster_reduce_and(x, cluster); }
FN char sub_group_clustered_reduce_or(char x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN uchar sub_group_clustered_reduce_or(uchar x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN short sub_group_clustered_reduce_or(short x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN ushort sub_group_clustered_reduce_or(ushort x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN int sub_group_clustered_reduce_or(int x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN uint sub_group_clustered_reduce_or(uint x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN long sub_group_clustered_reduce_or(long x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN ulong sub_group_clustered_reduce_or(ulong x, uint cluster) { return cluster_reduce_or(x, cluster); }
FN char sub_group_clustered_reduce_xor(char x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN uchar sub_group_clustered_reduce_xor(uchar x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN short sub_group_clustered_reduce_xor(short x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN ushort sub_group_clustered_reduce_xor(ushort x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN int sub_group_clustered_reduce_xor(int x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN uint sub_group_clustered_reduce_xor(uint x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN long sub_group_clustered_reduce_xor(long x, uint cluster) { return cluster_reduce_xor(x, cluster); }
FN ulong sub_group_clustered_reduce_xor(ulong x, uint cluster) { return cluster_reduce_xor(x, cluster); }

// int sub_group_clustered_reduce_logical_$op(int holds, uint cluster)
FN int sub_group_clustered_reduce_logical_and(int holds, uint cluster) { return cluster_reduce_and((int)(holds != 0), cluster); }
FN int sub_group_clustered_reduce_logical_or(int holds, uint cluster) { return cluster_reduce_or((int)(holds != 0), cluster); }
FN int sub_group_clustered_reduce_logical_xor(int holds, uint cluster) { return cluster_reduce_xor((int)(holds != 0), cluster); }
