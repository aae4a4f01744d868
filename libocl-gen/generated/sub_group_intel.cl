// Intel's sub-group functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/sub_group_intel.toml, libocl-gen/algorithms/group.cl, libocl-gen/algorithms/sub_group.cl, libocl-gen/algorithms/block_io.cl, libocl-gen/algorithms/image_blocks.cl.

#include "libocl.h"

#include "group.h"

#include "sub_group.h"

// Lanes past the thread's width, on either side, come from `outer`.
#define from_lanes(inner, outer, lane) select_lane(from_lane(inner, lane), from_lane(outer, lane), lane)
#define select_lane(inner, outer, lane) ({ __auto_type a = inner; __auto_type b = outer; (lane) < __gen_simd_width() ? a : b; })

// All lanes ought to pass one pointer. OpenVINO's do not, and Intel's driver takes the first. This keeps its origin known.
#define FIRST_LANES(p) (__typeof__(p))((global char *)p + (int)(from_lane((uint)(size_t)p, 0) - (uint)(size_t)p))

#define EACH(count) UNROLL for (int i = 0; i < count; i++)
#define GATHER(T, n, element) T##n x; EACH(sizeof x / sizeof(T)) ((private T *)&x)[i] = element; return x

// Between a row with a long for each lane, and its two halves with a word for each.
#define WORD_ROW_BYTES (sizeof(uint) * __gen_simd_width())
HELPER ulong own_long(uint left, uint right) {
    uint low = 2 * __gen_lane();
    return upsample(from_lanes(left, right, low + 1), from_lanes(left, right, low));
}
HELPER uint word_of_row(ulong own, uint index) { return from_lane(own, index / 2) >> (index % 2 * 32); }

#include "image_blocks.h"

// $Tn intel_sub_group_shuffle($Tn x, uint id)
FN int intel_sub_group_shuffle(int x, uint id) { return from_lane(x, id); }
FN int2 intel_sub_group_shuffle(int2 x, uint id) { return (int2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN int3 intel_sub_group_shuffle(int3 x, uint id) { return (int3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN int4 intel_sub_group_shuffle(int4 x, uint id) { return (int4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN int8 intel_sub_group_shuffle(int8 x, uint id) { return (int8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN int16 intel_sub_group_shuffle(int16 x, uint id) { return (int16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uint intel_sub_group_shuffle(uint x, uint id) { return from_lane(x, id); }
FN uint2 intel_sub_group_shuffle(uint2 x, uint id) { return (uint2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uint3 intel_sub_group_shuffle(uint3 x, uint id) { return (uint3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN uint4 intel_sub_group_shuffle(uint4 x, uint id) { return (uint4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uint8 intel_sub_group_shuffle(uint8 x, uint id) { return (uint8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uint16 intel_sub_group_shuffle(uint16 x, uint id) { return (uint16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN float intel_sub_group_shuffle(float x, uint id) { return from_lane(x, id); }
FN float2 intel_sub_group_shuffle(float2 x, uint id) { return (float2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN float3 intel_sub_group_shuffle(float3 x, uint id) { return (float3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN float4 intel_sub_group_shuffle(float4 x, uint id) { return (float4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN float8 intel_sub_group_shuffle(float8 x, uint id) { return (float8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN float16 intel_sub_group_shuffle(float16 x, uint id) { return (float16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }

// $Tn intel_sub_group_shuffle_xor($Tn x, uint mask)
FN int intel_sub_group_shuffle_xor(int x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN int2 intel_sub_group_shuffle_xor(int2 x, uint mask) { return (int2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN int3 intel_sub_group_shuffle_xor(int3 x, uint mask) { return (int3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN int4 intel_sub_group_shuffle_xor(int4 x, uint mask) { return (int4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN int8 intel_sub_group_shuffle_xor(int8 x, uint mask) { return (int8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN int16 intel_sub_group_shuffle_xor(int16 x, uint mask) { return (int16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uint intel_sub_group_shuffle_xor(uint x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN uint2 intel_sub_group_shuffle_xor(uint2 x, uint mask) { return (uint2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uint3 intel_sub_group_shuffle_xor(uint3 x, uint mask) { return (uint3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN uint4 intel_sub_group_shuffle_xor(uint4 x, uint mask) { return (uint4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uint8 intel_sub_group_shuffle_xor(uint8 x, uint mask) { return (uint8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uint16 intel_sub_group_shuffle_xor(uint16 x, uint mask) { return (uint16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN float intel_sub_group_shuffle_xor(float x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN float2 intel_sub_group_shuffle_xor(float2 x, uint mask) { return (float2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN float3 intel_sub_group_shuffle_xor(float3 x, uint mask) { return (float3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN float4 intel_sub_group_shuffle_xor(float4 x, uint mask) { return (float4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN float8 intel_sub_group_shuffle_xor(float8 x, uint mask) { return (float8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN float16 intel_sub_group_shuffle_xor(float16 x, uint mask) { return (float16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }

// $Tn intel_sub_group_shuffle_down($Tn current, $Tn next, uint delta)
FN int intel_sub_group_shuffle_down(int current, int next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN int2 intel_sub_group_shuffle_down(int2 current, int2 next, uint delta) { return (int2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN int3 intel_sub_group_shuffle_down(int3 current, int3 next, uint delta) { return (int3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN int4 intel_sub_group_shuffle_down(int4 current, int4 next, uint delta) { return (int4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN int8 intel_sub_group_shuffle_down(int8 current, int8 next, uint delta) { return (int8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN int16 intel_sub_group_shuffle_down(int16 current, int16 next, uint delta) { return (int16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uint intel_sub_group_shuffle_down(uint current, uint next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN uint2 intel_sub_group_shuffle_down(uint2 current, uint2 next, uint delta) { return (uint2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uint3 intel_sub_group_shuffle_down(uint3 current, uint3 next, uint delta) { return (uint3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN uint4 intel_sub_group_shuffle_down(uint4 current, uint4 next, uint delta) { return (uint4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uint8 intel_sub_group_shuffle_down(uint8 current, uint8 next, uint delta) { return (uint8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uint16 intel_sub_group_shuffle_down(uint16 current, uint16 next, uint delta) { return (uint16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN float intel_sub_group_shuffle_down(float current, float next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN float2 intel_sub_group_shuffle_down(float2 current, float2 next, uint delta) { return (float2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN float3 intel_sub_group_shuffle_down(float3 current, float3 next, uint delta) { return (float3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN float4 intel_sub_group_shuffle_down(float4 current, float4 next, uint delta) { return (float4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN float8 intel_sub_group_shuffle_down(float8 current, float8 next, uint delta) { return (float8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN float16 intel_sub_group_shuffle_down(float16 current, float16 next, uint delta) { return (float16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }

// $Tn intel_sub_group_shuffle_up($Tn previous, $Tn current, uint delta)
FN int intel_sub_group_shuffle_up(int previous, int current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN int2 intel_sub_group_shuffle_up(int2 previous, int2 current, uint delta) { return (int2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN int3 intel_sub_group_shuffle_up(int3 previous, int3 current, uint delta) { return (int3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN int4 intel_sub_group_shuffle_up(int4 previous, int4 current, uint delta) { return (int4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN int8 intel_sub_group_shuffle_up(int8 previous, int8 current, uint delta) { return (int8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN int16 intel_sub_group_shuffle_up(int16 previous, int16 current, uint delta) { return (int16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uint intel_sub_group_shuffle_up(uint previous, uint current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN uint2 intel_sub_group_shuffle_up(uint2 previous, uint2 current, uint delta) { return (uint2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uint3 intel_sub_group_shuffle_up(uint3 previous, uint3 current, uint delta) { return (uint3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN uint4 intel_sub_group_shuffle_up(uint4 previous, uint4 current, uint delta) { return (uint4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uint8 intel_sub_group_shuffle_up(uint8 previous, uint8 current, uint delta) { return (uint8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uint16 intel_sub_group_shuffle_up(uint16 previous, uint16 current, uint delta) { return (uint16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN float intel_sub_group_shuffle_up(float previous, float current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN float2 intel_sub_group_shuffle_up(float2 previous, float2 current, uint delta) { return (float2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN float3 intel_sub_group_shuffle_up(float3 previous, float3 current, uint delta) { return (float3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN float4 intel_sub_group_shuffle_up(float4 previous, float4 current, uint delta) { return (float4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN float8 intel_sub_group_shuffle_up(float8 previous, float8 current, uint delta) { return (float8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN float16 intel_sub_group_shuffle_up(float16 previous, float16 current, uint delta) { return (float16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }

// $Tn intel_sub_group_shuffle($Tn x, uint id)
FN long intel_sub_group_shuffle(long x, uint id) { return from_lane(x, id); }
FN ulong intel_sub_group_shuffle(ulong x, uint id) { return from_lane(x, id); }
FN half intel_sub_group_shuffle(half x, uint id) { return from_lane(x, id); }
FN double intel_sub_group_shuffle(double x, uint id) { return from_lane(x, id); }

// $Tn intel_sub_group_shuffle_xor($Tn x, uint mask)
FN long intel_sub_group_shuffle_xor(long x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN ulong intel_sub_group_shuffle_xor(ulong x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN half intel_sub_group_shuffle_xor(half x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN double intel_sub_group_shuffle_xor(double x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }

// $Tn intel_sub_group_shuffle_down($Tn current, $Tn next, uint delta)
FN long intel_sub_group_shuffle_down(long current, long next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN ulong intel_sub_group_shuffle_down(ulong current, ulong next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN half intel_sub_group_shuffle_down(half current, half next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN double intel_sub_group_shuffle_down(double current, double next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }

// $Tn intel_sub_group_shuffle_up($Tn previous, $Tn current, uint delta)
FN long intel_sub_group_shuffle_up(long previous, long current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN ulong intel_sub_group_shuffle_up(ulong previous, ulong current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN half intel_sub_group_shuffle_up(half previous, half current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN double intel_sub_group_shuffle_up(double previous, double current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }

// $Tn intel_sub_group_shuffle($Tn x, uint id)
FN char intel_sub_group_shuffle(char x, uint id) { return from_lane(x, id); }
FN char2 intel_sub_group_shuffle(char2 x, uint id) { return (char2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN char3 intel_sub_group_shuffle(char3 x, uint id) { return (char3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN char4 intel_sub_group_shuffle(char4 x, uint id) { return (char4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN char8 intel_sub_group_shuffle(char8 x, uint id) { return (char8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN char16 intel_sub_group_shuffle(char16 x, uint id) { return (char16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uchar intel_sub_group_shuffle(uchar x, uint id) { return from_lane(x, id); }
FN uchar2 intel_sub_group_shuffle(uchar2 x, uint id) { return (uchar2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uchar3 intel_sub_group_shuffle(uchar3 x, uint id) { return (uchar3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN uchar4 intel_sub_group_shuffle(uchar4 x, uint id) { return (uchar4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uchar8 intel_sub_group_shuffle(uchar8 x, uint id) { return (uchar8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN uchar16 intel_sub_group_shuffle(uchar16 x, uint id) { return (uchar16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN short intel_sub_group_shuffle(short x, uint id) { return from_lane(x, id); }
FN short2 intel_sub_group_shuffle(short2 x, uint id) { return (short2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN short3 intel_sub_group_shuffle(short3 x, uint id) { return (short3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN short4 intel_sub_group_shuffle(short4 x, uint id) { return (short4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN short8 intel_sub_group_shuffle(short8 x, uint id) { return (short8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN short16 intel_sub_group_shuffle(short16 x, uint id) { return (short16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN ushort intel_sub_group_shuffle(ushort x, uint id) { return from_lane(x, id); }
FN ushort2 intel_sub_group_shuffle(ushort2 x, uint id) { return (ushort2)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN ushort3 intel_sub_group_shuffle(ushort3 x, uint id) { return (ushort3)(intel_sub_group_shuffle(x.xy, id), intel_sub_group_shuffle(x.z, id)); }
FN ushort4 intel_sub_group_shuffle(ushort4 x, uint id) { return (ushort4)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN ushort8 intel_sub_group_shuffle(ushort8 x, uint id) { return (ushort8)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }
FN ushort16 intel_sub_group_shuffle(ushort16 x, uint id) { return (ushort16)(intel_sub_group_shuffle(x.lo, id), intel_sub_group_shuffle(x.hi, id)); }

// $Tn intel_sub_group_shuffle_xor($Tn x, uint mask)
FN char intel_sub_group_shuffle_xor(char x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN char2 intel_sub_group_shuffle_xor(char2 x, uint mask) { return (char2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN char3 intel_sub_group_shuffle_xor(char3 x, uint mask) { return (char3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN char4 intel_sub_group_shuffle_xor(char4 x, uint mask) { return (char4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN char8 intel_sub_group_shuffle_xor(char8 x, uint mask) { return (char8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN char16 intel_sub_group_shuffle_xor(char16 x, uint mask) { return (char16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uchar intel_sub_group_shuffle_xor(uchar x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN uchar2 intel_sub_group_shuffle_xor(uchar2 x, uint mask) { return (uchar2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uchar3 intel_sub_group_shuffle_xor(uchar3 x, uint mask) { return (uchar3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN uchar4 intel_sub_group_shuffle_xor(uchar4 x, uint mask) { return (uchar4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uchar8 intel_sub_group_shuffle_xor(uchar8 x, uint mask) { return (uchar8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN uchar16 intel_sub_group_shuffle_xor(uchar16 x, uint mask) { return (uchar16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN short intel_sub_group_shuffle_xor(short x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN short2 intel_sub_group_shuffle_xor(short2 x, uint mask) { return (short2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN short3 intel_sub_group_shuffle_xor(short3 x, uint mask) { return (short3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN short4 intel_sub_group_shuffle_xor(short4 x, uint mask) { return (short4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN short8 intel_sub_group_shuffle_xor(short8 x, uint mask) { return (short8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN short16 intel_sub_group_shuffle_xor(short16 x, uint mask) { return (short16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN ushort intel_sub_group_shuffle_xor(ushort x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN ushort2 intel_sub_group_shuffle_xor(ushort2 x, uint mask) { return (ushort2)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN ushort3 intel_sub_group_shuffle_xor(ushort3 x, uint mask) { return (ushort3)(intel_sub_group_shuffle_xor(x.xy, mask), intel_sub_group_shuffle_xor(x.z, mask)); }
FN ushort4 intel_sub_group_shuffle_xor(ushort4 x, uint mask) { return (ushort4)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN ushort8 intel_sub_group_shuffle_xor(ushort8 x, uint mask) { return (ushort8)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }
FN ushort16 intel_sub_group_shuffle_xor(ushort16 x, uint mask) { return (ushort16)(intel_sub_group_shuffle_xor(x.lo, mask), intel_sub_group_shuffle_xor(x.hi, mask)); }

// $Tn intel_sub_group_shuffle_down($Tn current, $Tn next, uint delta)
FN char intel_sub_group_shuffle_down(char current, char next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN char2 intel_sub_group_shuffle_down(char2 current, char2 next, uint delta) { return (char2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN char3 intel_sub_group_shuffle_down(char3 current, char3 next, uint delta) { return (char3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN char4 intel_sub_group_shuffle_down(char4 current, char4 next, uint delta) { return (char4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN char8 intel_sub_group_shuffle_down(char8 current, char8 next, uint delta) { return (char8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN char16 intel_sub_group_shuffle_down(char16 current, char16 next, uint delta) { return (char16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uchar intel_sub_group_shuffle_down(uchar current, uchar next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN uchar2 intel_sub_group_shuffle_down(uchar2 current, uchar2 next, uint delta) { return (uchar2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uchar3 intel_sub_group_shuffle_down(uchar3 current, uchar3 next, uint delta) { return (uchar3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN uchar4 intel_sub_group_shuffle_down(uchar4 current, uchar4 next, uint delta) { return (uchar4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uchar8 intel_sub_group_shuffle_down(uchar8 current, uchar8 next, uint delta) { return (uchar8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN uchar16 intel_sub_group_shuffle_down(uchar16 current, uchar16 next, uint delta) { return (uchar16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN short intel_sub_group_shuffle_down(short current, short next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN short2 intel_sub_group_shuffle_down(short2 current, short2 next, uint delta) { return (short2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN short3 intel_sub_group_shuffle_down(short3 current, short3 next, uint delta) { return (short3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN short4 intel_sub_group_shuffle_down(short4 current, short4 next, uint delta) { return (short4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN short8 intel_sub_group_shuffle_down(short8 current, short8 next, uint delta) { return (short8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN short16 intel_sub_group_shuffle_down(short16 current, short16 next, uint delta) { return (short16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN ushort intel_sub_group_shuffle_down(ushort current, ushort next, uint delta) { return from_lanes(current, next, __gen_lane() + delta); }
FN ushort2 intel_sub_group_shuffle_down(ushort2 current, ushort2 next, uint delta) { return (ushort2)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN ushort3 intel_sub_group_shuffle_down(ushort3 current, ushort3 next, uint delta) { return (ushort3)(intel_sub_group_shuffle_down(current.xy, next.xy, delta), intel_sub_group_shuffle_down(current.z, next.z, delta)); }
FN ushort4 intel_sub_group_shuffle_down(ushort4 current, ushort4 next, uint delta) { return (ushort4)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN ushort8 intel_sub_group_shuffle_down(ushort8 current, ushort8 next, uint delta) { return (ushort8)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }
FN ushort16 intel_sub_group_shuffle_down(ushort16 current, ushort16 next, uint delta) { return (ushort16)(intel_sub_group_shuffle_down(current.lo, next.lo, delta), intel_sub_group_shuffle_down(current.hi, next.hi, delta)); }

// $Tn intel_sub_group_shuffle_up($Tn previous, $Tn current, uint delta)
FN char intel_sub_group_shuffle_up(char previous, char current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN char2 intel_sub_group_shuffle_up(char2 previous, char2 current, uint delta) { return (char2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN char3 intel_sub_group_shuffle_up(char3 previous, char3 current, uint delta) { return (char3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN char4 intel_sub_group_shuffle_up(char4 previous, char4 current, uint delta) { return (char4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN char8 intel_sub_group_shuffle_up(char8 previous, char8 current, uint delta) { return (char8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN char16 intel_sub_group_shuffle_up(char16 previous, char16 current, uint delta) { return (char16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uchar intel_sub_group_shuffle_up(uchar previous, uchar current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN uchar2 intel_sub_group_shuffle_up(uchar2 previous, uchar2 current, uint delta) { return (uchar2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uchar3 intel_sub_group_shuffle_up(uchar3 previous, uchar3 current, uint delta) { return (uchar3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN uchar4 intel_sub_group_shuffle_up(uchar4 previous, uchar4 current, uint delta) { return (uchar4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uchar8 intel_sub_group_shuffle_up(uchar8 previous, uchar8 current, uint delta) { return (uchar8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN uchar16 intel_sub_group_shuffle_up(uchar16 previous, uchar16 current, uint delta) { return (uchar16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN short intel_sub_group_shuffle_up(short previous, short current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN short2 intel_sub_group_shuffle_up(short2 previous, short2 current, uint delta) { return (short2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN short3 intel_sub_group_shuffle_up(short3 previous, short3 current, uint delta) { return (short3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN short4 intel_sub_group_shuffle_up(short4 previous, short4 current, uint delta) { return (short4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN short8 intel_sub_group_shuffle_up(short8 previous, short8 current, uint delta) { return (short8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN short16 intel_sub_group_shuffle_up(short16 previous, short16 current, uint delta) { return (short16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN ushort intel_sub_group_shuffle_up(ushort previous, ushort current, uint delta) { return from_lanes(current, previous, __gen_lane() - delta); }
FN ushort2 intel_sub_group_shuffle_up(ushort2 previous, ushort2 current, uint delta) { return (ushort2)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN ushort3 intel_sub_group_shuffle_up(ushort3 previous, ushort3 current, uint delta) { return (ushort3)(intel_sub_group_shuffle_up(previous.xy, current.xy, delta), intel_sub_group_shuffle_up(previous.z, current.z, delta)); }
FN ushort4 intel_sub_group_shuffle_up(ushort4 previous, ushort4 current, uint delta) { return (ushort4)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN ushort8 intel_sub_group_shuffle_up(ushort8 previous, ushort8 current, uint delta) { return (ushort8)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }
FN ushort16 intel_sub_group_shuffle_up(ushort16 previous, ushort16 current, uint delta) { return (ushort16)(intel_sub_group_shuffle_up(previous.lo, current.lo, delta), intel_sub_group_shuffle_up(previous.hi, current.hi, delta)); }

// $Tn intel_sub_group_broadcast($Tn x, uint id)
FN char intel_sub_group_broadcast(char x, uint id) { return from_lane(x, id); }
FN char2 intel_sub_group_broadcast(char2 x, uint id) { return (char2)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN char3 intel_sub_group_broadcast(char3 x, uint id) { return (char3)(intel_sub_group_broadcast(x.xy, id), intel_sub_group_broadcast(x.z, id)); }
FN char4 intel_sub_group_broadcast(char4 x, uint id) { return (char4)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN char8 intel_sub_group_broadcast(char8 x, uint id) { return (char8)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN uchar intel_sub_group_broadcast(uchar x, uint id) { return from_lane(x, id); }
FN uchar2 intel_sub_group_broadcast(uchar2 x, uint id) { return (uchar2)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN uchar3 intel_sub_group_broadcast(uchar3 x, uint id) { return (uchar3)(intel_sub_group_broadcast(x.xy, id), intel_sub_group_broadcast(x.z, id)); }
FN uchar4 intel_sub_group_broadcast(uchar4 x, uint id) { return (uchar4)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN uchar8 intel_sub_group_broadcast(uchar8 x, uint id) { return (uchar8)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN short intel_sub_group_broadcast(short x, uint id) { return from_lane(x, id); }
FN short2 intel_sub_group_broadcast(short2 x, uint id) { return (short2)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN short3 intel_sub_group_broadcast(short3 x, uint id) { return (short3)(intel_sub_group_broadcast(x.xy, id), intel_sub_group_broadcast(x.z, id)); }
FN short4 intel_sub_group_broadcast(short4 x, uint id) { return (short4)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN short8 intel_sub_group_broadcast(short8 x, uint id) { return (short8)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN ushort intel_sub_group_broadcast(ushort x, uint id) { return from_lane(x, id); }
FN ushort2 intel_sub_group_broadcast(ushort2 x, uint id) { return (ushort2)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN ushort3 intel_sub_group_broadcast(ushort3 x, uint id) { return (ushort3)(intel_sub_group_broadcast(x.xy, id), intel_sub_group_broadcast(x.z, id)); }
FN ushort4 intel_sub_group_broadcast(ushort4 x, uint id) { return (ushort4)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }
FN ushort8 intel_sub_group_broadcast(ushort8 x, uint id) { return (ushort8)(intel_sub_group_broadcast(x.lo, id), intel_sub_group_broadcast(x.hi, id)); }

// $T intel_sub_group_${range}_$op($T x)
FN char intel_sub_group_reduce_add(char x) { return lanes_reduce_add(x, (char)0); }
FN uchar intel_sub_group_reduce_add(uchar x) { return lanes_reduce_add(x, (uchar)0); }
FN short intel_sub_group_reduce_add(short x) { return lanes_reduce_add(x, (short)0); }
FN ushort intel_sub_group_reduce_add(ushort x) { return lanes_reduce_add(x, (ushort)0); }
FN char intel_sub_group_reduce_min(char x) { return lanes_reduce_min(x, (char)CHAR_MAX); }
FN uchar intel_sub_group_reduce_min(uchar x) { return lanes_reduce_min(x, (uchar)UCHAR_MAX); }
FN short intel_sub_group_reduce_min(short x) { return lanes_reduce_min(x, (short)SHRT_MAX); }
FN ushort intel_sub_group_reduce_min(ushort x) { return lanes_reduce_min(x, (ushort)USHRT_MAX); }
FN char intel_sub_group_reduce_max(char x) { return lanes_reduce_max(x, (char)CHAR_MIN); }
FN uchar intel_sub_group_reduce_max(uchar x) { return lanes_reduce_max(x, (uchar)0); }
FN short intel_sub_group_reduce_max(short x) { return lanes_reduce_max(x, (short)SHRT_MIN); }
FN ushort intel_sub_group_reduce_max(ushort x) { return lanes_reduce_max(x, (ushort)0); }
FN char intel_sub_group_scan_inclusive_add(char x) { return lanes_scan_inclusive_add(x, (char)0); }
FN uchar intel_sub_group_scan_inclusive_add(uchar x) { return lanes_scan_inclusive_add(x, (uchar)0); }
FN short intel_sub_group_scan_inclusive_add(short x) { return lanes_scan_inclusive_add(x, (short)0); }
FN ushort intel_sub_group_scan_inclusive_add(ushort x) { return lanes_scan_inclusive_add(x, (ushort)0); }
FN char intel_sub_group_scan_inclusive_min(char x) { return lanes_scan_inclusive_min(x, (char)CHAR_MAX); }
FN uchar intel_sub_group_scan_inclusive_min(uchar x) { return lanes_scan_inclusive_min(x, (uchar)UCHAR_MAX); }
FN short intel_sub_group_scan_inclusive_min(short x) { return lanes_scan_inclusive_min(x, (short)SHRT_MAX); }
FN ushort intel_sub_group_scan_inclusive_min(ushort x) { return lanes_scan_inclusive_min(x, (ushort)USHRT_MAX); }
FN char intel_sub_group_scan_inclusive_max(char x) { return lanes_scan_inclusive_max(x, (char)CHAR_MIN); }
FN uchar intel_sub_group_scan_inclusive_max(uchar x) { return lanes_scan_inclusive_max(x, (uchar)0); }
FN short intel_sub_group_scan_inclusive_max(short x) { return lanes_scan_inclusive_max(x, (short)SHRT_MIN); }
FN ushort intel_sub_group_scan_inclusive_max(ushort x) { return lanes_scan_inclusive_max(x, (ushort)0); }
FN char intel_sub_group_scan_exclusive_add(char x) { return lanes_scan_exclusive_add(x, (char)0); }
FN uchar intel_sub_group_scan_exclusive_add(uchar x) { return lanes_scan_exclusive_add(x, (uchar)0); }
FN short intel_sub_group_scan_exclusive_add(short x) { return lanes_scan_exclusive_add(x, (short)0); }
FN ushort intel_sub_group_scan_exclusive_add(ushort x) { return lanes_scan_exclusive_add(x, (ushort)0); }
FN char intel_sub_group_scan_exclusive_min(char x) { return lanes_scan_exclusive_min(x, (char)CHAR_MAX); }
FN uchar intel_sub_group_scan_exclusive_min(uchar x) { return lanes_scan_exclusive_min(x, (uchar)UCHAR_MAX); }
FN short intel_sub_group_scan_exclusive_min(short x) { return lanes_scan_exclusive_min(x, (short)SHRT_MAX); }
FN ushort intel_sub_group_scan_exclusive_min(ushort x) { return lanes_scan_exclusive_min(x, (ushort)USHRT_MAX); }
FN char intel_sub_group_scan_exclusive_max(char x) { return lanes_scan_exclusive_max(x, (char)CHAR_MIN); }
FN uchar intel_sub_group_scan_exclusive_max(uchar x) { return lanes_scan_exclusive_max(x, (uchar)0); }
FN short intel_sub_group_scan_exclusive_max(short x) { return lanes_scan_exclusive_max(x, (short)SHRT_MIN); }
FN ushort intel_sub_group_scan_exclusive_max(ushort x) { return lanes_scan_exclusive_max(x, (ushort)0); }

// ${block.type}${block.n} intel_sub_group_block_read$block(const global ${block.type}* p)
FN uint intel_sub_group_block_read(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, , p[i * __gen_simd_width() + __gen_lane()]); }
FN uint2 intel_sub_group_block_read2(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 2, p[i * __gen_simd_width() + __gen_lane()]); }
FN uint4 intel_sub_group_block_read4(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 4, p[i * __gen_simd_width() + __gen_lane()]); }
FN uint8 intel_sub_group_block_read8(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 8, p[i * __gen_simd_width() + __gen_lane()]); }
FN uint intel_sub_group_block_read_ui(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, , p[i * __gen_simd_width() + __gen_lane()]); }
FN uint2 intel_sub_group_block_read_ui2(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 2, p[i * __gen_simd_width() + __gen_lane()]); }
FN uint4 intel_sub_group_block_read_ui4(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 4, p[i * __gen_simd_width() + __gen_lane()]); }
FN uint8 intel_sub_group_block_read_ui8(const global uint* p) { p = FIRST_LANES(p); GATHER(uint, 8, p[i * __gen_simd_width() + __gen_lane()]); }
FN ushort intel_sub_group_block_read_us(const global ushort* p) { p = FIRST_LANES(p); GATHER(ushort, , p[i * __gen_simd_width() + __gen_lane()]); }
FN ushort2 intel_sub_group_block_read_us2(const global ushort* p) { p = FIRST_LANES(p); GATHER(ushort, 2, p[i * __gen_simd_width() + __gen_lane()]); }
FN ushort4 intel_sub_group_block_read_us4(const global ushort* p) { p = FIRST_LANES(p); GATHER(ushort, 4, p[i * __gen_simd_width() + __gen_lane()]); }
FN ushort8 intel_sub_group_block_read_us8(const global ushort* p) { p = FIRST_LANES(p); GATHER(ushort, 8, p[i * __gen_simd_width() + __gen_lane()]); }
FN ushort16 intel_sub_group_block_read_us16(const global ushort* p) { p = FIRST_LANES(p); GATHER(ushort, 16, p[i * __gen_simd_width() + __gen_lane()]); }
FN uchar intel_sub_group_block_read_uc(const global uchar* p) { p = FIRST_LANES(p); GATHER(uchar, , p[i * __gen_simd_width() + __gen_lane()]); }
FN uchar2 intel_sub_group_block_read_uc2(const global uchar* p) { p = FIRST_LANES(p); GATHER(uchar, 2, p[i * __gen_simd_width() + __gen_lane()]); }
FN uchar4 intel_sub_group_block_read_uc4(const global uchar* p) { p = FIRST_LANES(p); GATHER(uchar, 4, p[i * __gen_simd_width() + __gen_lane()]); }
FN uchar8 intel_sub_group_block_read_uc8(const global uchar* p) { p = FIRST_LANES(p); GATHER(uchar, 8, p[i * __gen_simd_width() + __gen_lane()]); }
FN uchar16 intel_sub_group_block_read_uc16(const global uchar* p) { p = FIRST_LANES(p); GATHER(uchar, 16, p[i * __gen_simd_width() + __gen_lane()]); }
FN ulong intel_sub_group_block_read_ul(const global ulong* p) { p = FIRST_LANES(p); GATHER(ulong, , p[i * __gen_simd_width() + __gen_lane()]); }
FN ulong2 intel_sub_group_block_read_ul2(const global ulong* p) { p = FIRST_LANES(p); GATHER(ulong, 2, p[i * __gen_simd_width() + __gen_lane()]); }
FN ulong4 intel_sub_group_block_read_ul4(const global ulong* p) { p = FIRST_LANES(p); GATHER(ulong, 4, p[i * __gen_simd_width() + __gen_lane()]); }
FN ulong8 intel_sub_group_block_read_ul8(const global ulong* p) { p = FIRST_LANES(p); GATHER(ulong, 8, p[i * __gen_simd_width() + __gen_lane()]); }

// void intel_sub_group_block_write$block(global ${block.type}* p, ${block.type}${block.n} x)
FN void intel_sub_group_block_write(global uint* p, uint x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write2(global uint* p, uint2 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write4(global uint* p, uint4 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write8(global uint* p, uint8 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write_ui(global uint* p, uint x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write_ui2(global uint* p, uint2 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write_ui4(global uint* p, uint4 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write_ui8(global uint* p, uint8 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uint*)&x)[i]; }
FN void intel_sub_group_block_write_us(global ushort* p, ushort x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ushort*)&x)[i]; }
FN void intel_sub_group_block_write_us2(global ushort* p, ushort2 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ushort*)&x)[i]; }
FN void intel_sub_group_block_write_us4(global ushort* p, ushort4 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ushort*)&x)[i]; }
FN void intel_sub_group_block_write_us8(global ushort* p, ushort8 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ushort*)&x)[i]; }
FN void intel_sub_group_block_write_us16(global ushort* p, ushort16 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ushort*)&x)[i]; }
FN void intel_sub_group_block_write_uc(global uchar* p, uchar x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uchar*)&x)[i]; }
FN void intel_sub_group_block_write_uc2(global uchar* p, uchar2 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uchar*)&x)[i]; }
FN void intel_sub_group_block_write_uc4(global uchar* p, uchar4 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uchar*)&x)[i]; }
FN void intel_sub_group_block_write_uc8(global uchar* p, uchar8 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uchar*)&x)[i]; }
FN void intel_sub_group_block_write_uc16(global uchar* p, uchar16 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private uchar*)&x)[i]; }
FN void intel_sub_group_block_write_ul(global ulong* p, ulong x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ulong*)&x)[i]; }
FN void intel_sub_group_block_write_ul2(global ulong* p, ulong2 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ulong*)&x)[i]; }
FN void intel_sub_group_block_write_ul4(global ulong* p, ulong4 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ulong*)&x)[i]; }
FN void intel_sub_group_block_write_ul8(global ulong* p, ulong8 x) { p = FIRST_LANES(p); EACH(vec_step(x)) p[i * __gen_simd_width() + __gen_lane()] = ((private ulong*)&x)[i]; }

// ${block.type}${block.n} intel_sub_group_block_read$block($access image2d_t image, int2 at)
FN uint intel_sub_group_block_read(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, , __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint))); }
FN uint intel_sub_group_block_read(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, , __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint))); }
FN uint2 intel_sub_group_block_read2(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 2, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2))); }
FN uint2 intel_sub_group_block_read2(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 2, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2))); }
FN uint4 intel_sub_group_block_read4(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 4, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4))); }
FN uint4 intel_sub_group_block_read4(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 4, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4))); }
FN uint8 intel_sub_group_block_read8(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 8, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8))); }
FN uint8 intel_sub_group_block_read8(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 8, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8))); }
FN uint intel_sub_group_block_read_ui(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, , __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint))); }
FN uint intel_sub_group_block_read_ui(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, , __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint))); }
FN uint2 intel_sub_group_block_read_ui2(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 2, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2))); }
FN uint2 intel_sub_group_block_read_ui2(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 2, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2))); }
FN uint4 intel_sub_group_block_read_ui4(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 4, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4))); }
FN uint4 intel_sub_group_block_read_ui4(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 4, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4))); }
FN uint8 intel_sub_group_block_read_ui8(read_only image2d_t image, int2 at) { FROM_BLOCK(uint, 8, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8))); }
FN uint8 intel_sub_group_block_read_ui8(read_write image2d_t image, int2 at) { FROM_BLOCK(uint, 8, __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8))); }
FN ushort intel_sub_group_block_read_us(read_only image2d_t image, int2 at) { FROM_BLOCK(ushort, , __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort))); }
FN ushort intel_sub_group_block_read_us(read_write image2d_t image, int2 at) { FROM_BLOCK(ushort, , __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort))); }
FN ushort2 intel_sub_group_block_read_us2(read_only image2d_t image, int2 at) { FROM_BLOCK(ushort, 2, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort2))); }
FN ushort2 intel_sub_group_block_read_us2(read_write image2d_t image, int2 at) { FROM_BLOCK(ushort, 2, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort2))); }
FN ushort4 intel_sub_group_block_read_us4(read_only image2d_t image, int2 at) { FROM_BLOCK(ushort, 4, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort4))); }
FN ushort4 intel_sub_group_block_read_us4(read_write image2d_t image, int2 at) { FROM_BLOCK(ushort, 4, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort4))); }
FN ushort8 intel_sub_group_block_read_us8(read_only image2d_t image, int2 at) { FROM_BLOCK(ushort, 8, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort8))); }
FN ushort8 intel_sub_group_block_read_us8(read_write image2d_t image, int2 at) { FROM_BLOCK(ushort, 8, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort8))); }
FN ushort16 intel_sub_group_block_read_us16(read_only image2d_t image, int2 at) { FROM_BLOCK(ushort, 16, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort16))); }
FN ushort16 intel_sub_group_block_read_us16(read_write image2d_t image, int2 at) { FROM_BLOCK(ushort, 16, __gen_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort16))); }
FN uchar intel_sub_group_block_read_uc(read_only image2d_t image, int2 at) { FROM_BLOCK(uchar, , __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar))); }
FN uchar intel_sub_group_block_read_uc(read_write image2d_t image, int2 at) { FROM_BLOCK(uchar, , __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar))); }
FN uchar2 intel_sub_group_block_read_uc2(read_only image2d_t image, int2 at) { FROM_BLOCK(uchar, 2, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar2))); }
FN uchar2 intel_sub_group_block_read_uc2(read_write image2d_t image, int2 at) { FROM_BLOCK(uchar, 2, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar2))); }
FN uchar4 intel_sub_group_block_read_uc4(read_only image2d_t image, int2 at) { FROM_BLOCK(uchar, 4, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar4))); }
FN uchar4 intel_sub_group_block_read_uc4(read_write image2d_t image, int2 at) { FROM_BLOCK(uchar, 4, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar4))); }
FN uchar8 intel_sub_group_block_read_uc8(read_only image2d_t image, int2 at) { FROM_BLOCK(uchar, 8, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar8))); }
FN uchar8 intel_sub_group_block_read_uc8(read_write image2d_t image, int2 at) { FROM_BLOCK(uchar, 8, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar8))); }
FN uchar16 intel_sub_group_block_read_uc16(read_only image2d_t image, int2 at) { FROM_BLOCK(uchar, 16, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar16))); }
FN uchar16 intel_sub_group_block_read_uc16(read_write image2d_t image, int2 at) { FROM_BLOCK(uchar, 16, __gen_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar16))); }

// void intel_sub_group_block_write$block($access image2d_t image, int2 at, ${block.type}${block.n} x)
FN void intel_sub_group_block_write(write_only image2d_t image, int2 at, uint x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write(read_write image2d_t image, int2 at, uint x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write2(write_only image2d_t image, int2 at, uint2 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write2(read_write image2d_t image, int2 at, uint2 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write4(write_only image2d_t image, int2 at, uint4 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write4(read_write image2d_t image, int2 at, uint4 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write8(write_only image2d_t image, int2 at, uint8 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write8(read_write image2d_t image, int2 at, uint8 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui(write_only image2d_t image, int2 at, uint x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui(read_write image2d_t image, int2 at, uint x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui2(write_only image2d_t image, int2 at, uint2 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui2(read_write image2d_t image, int2 at, uint2 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui4(write_only image2d_t image, int2 at, uint4 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui4(read_write image2d_t image, int2 at, uint4 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui8(write_only image2d_t image, int2 at, uint8 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_ui8(read_write image2d_t image, int2 at, uint8 x) { __gen_block_write(image, at.x, at.y, sizeof(uint), vec_step(x), TO_BLOCK(uint, x)); }
FN void intel_sub_group_block_write_us(write_only image2d_t image, int2 at, ushort x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us(read_write image2d_t image, int2 at, ushort x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us2(write_only image2d_t image, int2 at, ushort2 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us2(read_write image2d_t image, int2 at, ushort2 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us4(write_only image2d_t image, int2 at, ushort4 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us4(read_write image2d_t image, int2 at, ushort4 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us8(write_only image2d_t image, int2 at, ushort8 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us8(read_write image2d_t image, int2 at, ushort8 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us16(write_only image2d_t image, int2 at, ushort16 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_us16(read_write image2d_t image, int2 at, ushort16 x) { __gen_block_write(image, at.x, at.y, sizeof(ushort), vec_step(x), TO_BLOCK(ushort, x)); }
FN void intel_sub_group_block_write_uc(write_only image2d_t image, int2 at, uchar x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc(read_write image2d_t image, int2 at, uchar x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc2(write_only image2d_t image, int2 at, uchar2 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc2(read_write image2d_t image, int2 at, uchar2 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc4(write_only image2d_t image, int2 at, uchar4 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc4(read_write image2d_t image, int2 at, uchar4 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc8(write_only image2d_t image, int2 at, uchar8 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc8(read_write image2d_t image, int2 at, uchar8 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc16(write_only image2d_t image, int2 at, uchar16 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }
FN void intel_sub_group_block_write_uc16(read_write image2d_t image, int2 at, uchar16 x) { __gen_block_write(image, at.x, at.y, sizeof(uchar), vec_step(x), TO_BLOCK(uchar, x)); }

// ulong${block.n} intel_sub_group_block_read$block($access image2d_t image, int2 at)
FN ulong intel_sub_group_block_read_ul(read_only image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong)); GATHER(ulong, , own_long(left[i], right[i])); }
FN ulong intel_sub_group_block_read_ul(read_write image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong)); GATHER(ulong, , own_long(left[i], right[i])); }
FN ulong2 intel_sub_group_block_read_ul2(read_only image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong2)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong2)); GATHER(ulong, 2, own_long(left[i], right[i])); }
FN ulong2 intel_sub_group_block_read_ul2(read_write image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong2)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong2)); GATHER(ulong, 2, own_long(left[i], right[i])); }
FN ulong4 intel_sub_group_block_read_ul4(read_only image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong4)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong4)); GATHER(ulong, 4, own_long(left[i], right[i])); }
FN ulong4 intel_sub_group_block_read_ul4(read_write image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong4)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong4)); GATHER(ulong, 4, own_long(left[i], right[i])); }
FN ulong8 intel_sub_group_block_read_ul8(read_only image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong8)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong8)); GATHER(ulong, 8, own_long(left[i], right[i])); }
FN ulong8 intel_sub_group_block_read_ul8(read_write image2d_t image, int2 at) { uint16 left = __gen_block_read(image, at.x, at.y, sizeof(uint), vec_step(ulong8)); uint16 right = __gen_block_read(image, at.x + WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(ulong8)); GATHER(ulong, 8, own_long(left[i], right[i])); }

// void intel_sub_group_block_write$block($access image2d_t image, int2 at, ulong${block.n} x)
FN void intel_sub_group_block_write_ul(write_only image2d_t image, int2 at, ulong x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul(read_write image2d_t image, int2 at, ulong x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul2(write_only image2d_t image, int2 at, ulong2 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul2(read_write image2d_t image, int2 at, ulong2 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul4(write_only image2d_t image, int2 at, ulong4 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul4(read_write image2d_t image, int2 at, ulong4 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul8(write_only image2d_t image, int2 at, ulong8 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
FN void intel_sub_group_block_write_ul8(read_write image2d_t image, int2 at, ulong8 x) { UNROLL for (int side = 0; side < 2; side++) { uint16 words = 0; EACH(vec_step(x)) words[i] = word_of_row(((private ulong*)&x)[i], side * __gen_simd_width() + __gen_lane()); __gen_block_write(image, at.x + side * WORD_ROW_BYTES, at.y, sizeof(uint), vec_step(x), words); } }
