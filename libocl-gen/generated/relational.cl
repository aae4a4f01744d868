// Relational functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/relational.toml.

#include "libocl.h"

// $Bn $test($Tn x, $Tn y)
FN int isequal(half x, half y) { return x == y; }
FN short2 isequal(half2 x, half2 y) { return x == y; }
FN short3 isequal(half3 x, half3 y) { return x == y; }
FN short4 isequal(half4 x, half4 y) { return x == y; }
FN short8 isequal(half8 x, half8 y) { return x == y; }
FN short16 isequal(half16 x, half16 y) { return x == y; }
FN int isequal(float x, float y) { return x == y; }
FN int2 isequal(float2 x, float2 y) { return x == y; }
FN int3 isequal(float3 x, float3 y) { return x == y; }
FN int4 isequal(float4 x, float4 y) { return x == y; }
FN int8 isequal(float8 x, float8 y) { return x == y; }
FN int16 isequal(float16 x, float16 y) { return x == y; }
FN int isequal(double x, double y) { return x == y; }
FN long2 isequal(double2 x, double2 y) { return x == y; }
FN long3 isequal(double3 x, double3 y) { return x == y; }
FN long4 isequal(double4 x, double4 y) { return x == y; }
FN long8 isequal(double8 x, double8 y) { return x == y; }
FN long16 isequal(double16 x, double16 y) { return x == y; }
FN int isnotequal(half x, half y) { return x != y; }
FN short2 isnotequal(half2 x, half2 y) { return x != y; }
FN short3 isnotequal(half3 x, half3 y) { return x != y; }
FN short4 isnotequal(half4 x, half4 y) { return x != y; }
FN short8 isnotequal(half8 x, half8 y) { return x != y; }
FN short16 isnotequal(half16 x, half16 y) { return x != y; }
FN int isnotequal(float x, float y) { return x != y; }
FN int2 isnotequal(float2 x, float2 y) { return x != y; }
FN int3 isnotequal(float3 x, float3 y) { return x != y; }
FN int4 isnotequal(float4 x, float4 y) { return x != y; }
FN int8 isnotequal(float8 x, float8 y) { return x != y; }
FN int16 isnotequal(float16 x, float16 y) { return x != y; }
FN int isnotequal(double x, double y) { return x != y; }
FN long2 isnotequal(double2 x, double2 y) { return x != y; }
FN long3 isnotequal(double3 x, double3 y) { return x != y; }
FN long4 isnotequal(double4 x, double4 y) { return x != y; }
FN long8 isnotequal(double8 x, double8 y) { return x != y; }
FN long16 isnotequal(double16 x, double16 y) { return x != y; }
FN int isgreater(half x, half y) { return x > y; }
FN short2 isgreater(half2 x, half2 y) { return x > y; }
FN short3 isgreater(half3 x, half3 y) { return x > y; }
FN short4 isgreater(half4 x, half4 y) { return x > y; }
FN short8 isgreater(half8 x, half8 y) { return x > y; }
FN short16 isgreater(half16 x, half16 y) { return x > y; }
FN int isgreater(float x, float y) { return x > y; }
FN int2 isgreater(float2 x, float2 y) { return x > y; }
FN int3 isgreater(float3 x, float3 y) { return x > y; }
FN int4 isgreater(float4 x, float4 y) { return x > y; }
FN int8 isgreater(float8 x, float8 y) { return x > y; }
FN int16 isgreater(float16 x, float16 y) { return x > y; }
FN int isgreater(double x, double y) { return x > y; }
FN long2 isgreater(double2 x, double2 y) { return x > y; }
FN long3 isgreater(double3 x, double3 y) { return x > y; }
FN long4 isgreater(double4 x, double4 y) { return x > y; }
FN long8 isgreater(double8 x, double8 y) { return x > y; }
FN long16 isgreater(double16 x, double16 y) { return x > y; }
FN int isgreaterequal(half x, half y) { return x >= y; }
FN short2 isgreaterequal(half2 x, half2 y) { return x >= y; }
FN short3 isgreaterequal(half3 x, half3 y) { return x >= y; }
FN short4 isgreaterequal(half4 x, half4 y) { return x >= y; }
FN short8 isgreaterequal(half8 x, half8 y) { return x >= y; }
FN short16 isgreaterequal(half16 x, half16 y) { return x >= y; }
FN int isgreaterequal(float x, float y) { return x >= y; }
FN int2 isgreaterequal(float2 x, float2 y) { return x >= y; }
FN int3 isgreaterequal(float3 x, float3 y) { return x >= y; }
FN int4 isgreaterequal(float4 x, float4 y) { return x >= y; }
FN int8 isgreaterequal(float8 x, float8 y) { return x >= y; }
FN int16 isgreaterequal(float16 x, float16 y) { return x >= y; }
FN int isgreaterequal(double x, double y) { return x >= y; }
FN long2 isgreaterequal(double2 x, double2 y) { return x >= y; }
FN long3 isgreaterequal(double3 x, double3 y) { return x >= y; }
FN long4 isgreaterequal(double4 x, double4 y) { return x >= y; }
FN long8 isgreaterequal(double8 x, double8 y) { return x >= y; }
FN long16 isgreaterequal(double16 x, double16 y) { return x >= y; }
FN int isless(half x, half y) { return x < y; }
FN short2 isless(half2 x, half2 y) { return x < y; }
FN short3 isless(half3 x, half3 y) { return x < y; }
FN short4 isless(half4 x, half4 y) { return x < y; }
FN short8 isless(half8 x, half8 y) { return x < y; }
FN short16 isless(half16 x, half16 y) { return x < y; }
FN int isless(float x, float y) { return x < y; }
FN int2 isless(float2 x, float2 y) { return x < y; }
FN int3 isless(float3 x, float3 y) { return x < y; }
FN int4 isless(float4 x, float4 y) { return x < y; }
FN int8 isless(float8 x, float8 y) { return x < y; }
FN int16 isless(float16 x, float16 y) { return x < y; }
FN int isless(double x, double y) { return x < y; }
FN long2 isless(double2 x, double2 y) { return x < y; }
FN long3 isless(double3 x, double3 y) { return x < y; }
FN long4 isless(double4 x, double4 y) { return x < y; }
FN long8 isless(double8 x, double8 y) { return x < y; }
FN long16 isless(double16 x, double16 y) { return x < y; }
FN int islessequal(half x, half y) { return x <= y; }
FN short2 islessequal(half2 x, half2 y) { return x <= y; }
FN short3 islessequal(half3 x, half3 y) { return x <= y; }
FN short4 islessequal(half4 x, half4 y) { return x <= y; }
FN short8 islessequal(half8 x, half8 y) { return x <= y; }
FN short16 islessequal(half16 x, half16 y) { return x <= y; }
FN int islessequal(float x, float y) { return x <= y; }
FN int2 islessequal(float2 x, float2 y) { return x <= y; }
FN int3 islessequal(float3 x, float3 y) { return x <= y; }
FN int4 islessequal(float4 x, float4 y) { return x <= y; }
FN int8 islessequal(float8 x, float8 y) { return x <= y; }
FN int16 islessequal(float16 x, float16 y) { return x <= y; }
FN int islessequal(double x, double y) { return x <= y; }
FN long2 islessequal(double2 x, double2 y) { return x <= y; }
FN long3 islessequal(double3 x, double3 y) { return x <= y; }
FN long4 islessequal(double4 x, double4 y) { return x <= y; }
FN long8 islessequal(double8 x, double8 y) { return x <= y; }
FN long16 islessequal(double16 x, double16 y) { return x <= y; }
FN int islessgreater(half x, half y) { return (x < y) | (x > y); }
FN short2 islessgreater(half2 x, half2 y) { return (x < y) | (x > y); }
FN short3 islessgreater(half3 x, half3 y) { return (x < y) | (x > y); }
FN short4 islessgreater(half4 x, half4 y) { return (x < y) | (x > y); }
FN short8 islessgreater(half8 x, half8 y) { return (x < y) | (x > y); }
FN short16 islessgreater(half16 x, half16 y) { return (x < y) | (x > y); }
FN int islessgreater(float x, float y) { return (x < y) | (x > y); }
FN int2 islessgreater(float2 x, float2 y) { return (x < y) | (x > y); }
FN int3 islessgreater(float3 x, float3 y) { return (x < y) | (x > y); }
FN int4 islessgreater(float4 x, float4 y) { return (x < y) | (x > y); }
FN int8 islessgreater(float8 x, float8 y) { return (x < y) | (x > y); }
FN int16 islessgreater(float16 x, float16 y) { return (x < y) | (x > y); }
FN int islessgreater(double x, double y) { return (x < y) | (x > y); }
FN long2 islessgreater(double2 x, double2 y) { return (x < y) | (x > y); }
FN long3 islessgreater(double3 x, double3 y) { return (x < y) | (x > y); }
FN long4 islessgreater(double4 x, double4 y) { return (x < y) | (x > y); }
FN long8 islessgreater(double8 x, double8 y) { return (x < y) | (x > y); }
FN long16 islessgreater(double16 x, double16 y) { return (x < y) | (x > y); }
FN int isordered(half x, half y) { return (x == x) & (y == y); }
FN short2 isordered(half2 x, half2 y) { return (x == x) & (y == y); }
FN short3 isordered(half3 x, half3 y) { return (x == x) & (y == y); }
FN short4 isordered(half4 x, half4 y) { return (x == x) & (y == y); }
FN short8 isordered(half8 x, half8 y) { return (x == x) & (y == y); }
FN short16 isordered(half16 x, half16 y) { return (x == x) & (y == y); }
FN int isordered(float x, float y) { return (x == x) & (y == y); }
FN int2 isordered(float2 x, float2 y) { return (x == x) & (y == y); }
FN int3 isordered(float3 x, float3 y) { return (x == x) & (y == y); }
FN int4 isordered(float4 x, float4 y) { return (x == x) & (y == y); }
FN int8 isordered(float8 x, float8 y) { return (x == x) & (y == y); }
FN int16 isordered(float16 x, float16 y) { return (x == x) & (y == y); }
FN int isordered(double x, double y) { return (x == x) & (y == y); }
FN long2 isordered(double2 x, double2 y) { return (x == x) & (y == y); }
FN long3 isordered(double3 x, double3 y) { return (x == x) & (y == y); }
FN long4 isordered(double4 x, double4 y) { return (x == x) & (y == y); }
FN long8 isordered(double8 x, double8 y) { return (x == x) & (y == y); }
FN long16 isordered(double16 x, double16 y) { return (x == x) & (y == y); }
FN int isunordered(half x, half y) { return (x != x) | (y != y); }
FN short2 isunordered(half2 x, half2 y) { return (x != x) | (y != y); }
FN short3 isunordered(half3 x, half3 y) { return (x != x) | (y != y); }
FN short4 isunordered(half4 x, half4 y) { return (x != x) | (y != y); }
FN short8 isunordered(half8 x, half8 y) { return (x != x) | (y != y); }
FN short16 isunordered(half16 x, half16 y) { return (x != x) | (y != y); }
FN int isunordered(float x, float y) { return (x != x) | (y != y); }
FN int2 isunordered(float2 x, float2 y) { return (x != x) | (y != y); }
FN int3 isunordered(float3 x, float3 y) { return (x != x) | (y != y); }
FN int4 isunordered(float4 x, float4 y) { return (x != x) | (y != y); }
FN int8 isunordered(float8 x, float8 y) { return (x != x) | (y != y); }
FN int16 isunordered(float16 x, float16 y) { return (x != x) | (y != y); }
FN int isunordered(double x, double y) { return (x != x) | (y != y); }
FN long2 isunordered(double2 x, double2 y) { return (x != x) | (y != y); }
FN long3 isunordered(double3 x, double3 y) { return (x != x) | (y != y); }
FN long4 isunordered(double4 x, double4 y) { return (x != x) | (y != y); }
FN long8 isunordered(double8 x, double8 y) { return (x != x) | (y != y); }
FN long16 isunordered(double16 x, double16 y) { return (x != x) | (y != y); }

// $Bn isnan($Tn x)
FN int isnan(half x) { return x != x; }
FN short2 isnan(half2 x) { return x != x; }
FN short3 isnan(half3 x) { return x != x; }
FN short4 isnan(half4 x) { return x != x; }
FN short8 isnan(half8 x) { return x != x; }
FN short16 isnan(half16 x) { return x != x; }
FN int isnan(float x) { return x != x; }
FN int2 isnan(float2 x) { return x != x; }
FN int3 isnan(float3 x) { return x != x; }
FN int4 isnan(float4 x) { return x != x; }
FN int8 isnan(float8 x) { return x != x; }
FN int16 isnan(float16 x) { return x != x; }
FN int isnan(double x) { return x != x; }
FN long2 isnan(double2 x) { return x != x; }
FN long3 isnan(double3 x) { return x != x; }
FN long4 isnan(double4 x) { return x != x; }
FN long8 isnan(double8 x) { return x != x; }
FN long16 isnan(double16 x) { return x != x; }

// $Bn isinf($Tn x)
FN int isinf(half x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN short2 isinf(half2 x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN short3 isinf(half3 x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN short4 isinf(half4 x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN short8 isinf(half8 x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN short16 isinf(half16 x) { return __builtin_elementwise_abs(x) == (half)INFINITY; }
FN int isinf(float x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int2 isinf(float2 x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int3 isinf(float3 x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int4 isinf(float4 x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int8 isinf(float8 x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int16 isinf(float16 x) { return __builtin_elementwise_abs(x) == (float)INFINITY; }
FN int isinf(double x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }
FN long2 isinf(double2 x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }
FN long3 isinf(double3 x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }
FN long4 isinf(double4 x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }
FN long8 isinf(double8 x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }
FN long16 isinf(double16 x) { return __builtin_elementwise_abs(x) == (double)INFINITY; }

// $Bn isfinite($Tn x)
FN int isfinite(half x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN short2 isfinite(half2 x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN short3 isfinite(half3 x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN short4 isfinite(half4 x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN short8 isfinite(half8 x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN short16 isfinite(half16 x) { return __builtin_elementwise_abs(x) < (half)INFINITY; }
FN int isfinite(float x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int2 isfinite(float2 x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int3 isfinite(float3 x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int4 isfinite(float4 x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int8 isfinite(float8 x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int16 isfinite(float16 x) { return __builtin_elementwise_abs(x) < (float)INFINITY; }
FN int isfinite(double x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }
FN long2 isfinite(double2 x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }
FN long3 isfinite(double3 x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }
FN long4 isfinite(double4 x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }
FN long8 isfinite(double8 x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }
FN long16 isfinite(double16 x) { return __builtin_elementwise_abs(x) < (double)INFINITY; }

// $Bn isnormal($Tn x)
FN int isnormal(half x) { short mask = as_short((half)INFINITY); short exponent = as_short(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN short2 isnormal(half2 x) { short mask = as_short((half)INFINITY); short2 exponent = as_short2(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN short3 isnormal(half3 x) { short mask = as_short((half)INFINITY); short3 exponent = as_short3(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN short4 isnormal(half4 x) { short mask = as_short((half)INFINITY); short4 exponent = as_short4(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN short8 isnormal(half8 x) { short mask = as_short((half)INFINITY); short8 exponent = as_short8(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN short16 isnormal(half16 x) { short mask = as_short((half)INFINITY); short16 exponent = as_short16(x) & mask; return (exponent != (short)0) & (exponent != mask); }
FN int isnormal(float x) { int mask = as_int((float)INFINITY); int exponent = as_int(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int2 isnormal(float2 x) { int mask = as_int((float)INFINITY); int2 exponent = as_int2(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int3 isnormal(float3 x) { int mask = as_int((float)INFINITY); int3 exponent = as_int3(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int4 isnormal(float4 x) { int mask = as_int((float)INFINITY); int4 exponent = as_int4(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int8 isnormal(float8 x) { int mask = as_int((float)INFINITY); int8 exponent = as_int8(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int16 isnormal(float16 x) { int mask = as_int((float)INFINITY); int16 exponent = as_int16(x) & mask; return (exponent != (int)0) & (exponent != mask); }
FN int isnormal(double x) { long mask = as_long((double)INFINITY); long exponent = as_long(x) & mask; return (exponent != (long)0) & (exponent != mask); }
FN long2 isnormal(double2 x) { long mask = as_long((double)INFINITY); long2 exponent = as_long2(x) & mask; return (exponent != (long)0) & (exponent != mask); }
FN long3 isnormal(double3 x) { long mask = as_long((double)INFINITY); long3 exponent = as_long3(x) & mask; return (exponent != (long)0) & (exponent != mask); }
FN long4 isnormal(double4 x) { long mask = as_long((double)INFINITY); long4 exponent = as_long4(x) & mask; return (exponent != (long)0) & (exponent != mask); }
FN long8 isnormal(double8 x) { long mask = as_long((double)INFINITY); long8 exponent = as_long8(x) & mask; return (exponent != (long)0) & (exponent != mask); }
FN long16 isnormal(double16 x) { long mask = as_long((double)INFINITY); long16 exponent = as_long16(x) & mask; return (exponent != (long)0) & (exponent != mask); }

// $Bn signbit($Tn x)
FN int signbit(half x) { return as_short(x) < (short)0; }
FN short2 signbit(half2 x) { return as_short2(x) < (short)0; }
FN short3 signbit(half3 x) { return as_short3(x) < (short)0; }
FN short4 signbit(half4 x) { return as_short4(x) < (short)0; }
FN short8 signbit(half8 x) { return as_short8(x) < (short)0; }
FN short16 signbit(half16 x) { return as_short16(x) < (short)0; }
FN int signbit(float x) { return as_int(x) < (int)0; }
FN int2 signbit(float2 x) { return as_int2(x) < (int)0; }
FN int3 signbit(float3 x) { return as_int3(x) < (int)0; }
FN int4 signbit(float4 x) { return as_int4(x) < (int)0; }
FN int8 signbit(float8 x) { return as_int8(x) < (int)0; }
FN int16 signbit(float16 x) { return as_int16(x) < (int)0; }
FN int signbit(double x) { return as_long(x) < (long)0; }
FN long2 signbit(double2 x) { return as_long2(x) < (long)0; }
FN long3 signbit(double3 x) { return as_long3(x) < (long)0; }
FN long4 signbit(double4 x) { return as_long4(x) < (long)0; }
FN long8 signbit(double8 x) { return as_long8(x) < (long)0; }
FN long16 signbit(double16 x) { return as_long16(x) < (long)0; }

// int $name($T x)
FN int any(char x) { return x < 0; }
FN int any(short x) { return x < 0; }
FN int any(int x) { return x < 0; }
FN int any(long x) { return x < 0; }
FN int all(char x) { return x < 0; }
FN int all(short x) { return x < 0; }
FN int all(int x) { return x < 0; }
FN int all(long x) { return x < 0; }

// int any($Tn x)
FN int any(char2 x) { char bits = 0; UNROLL for (int i = 0; i < 2; i++) bits |= x[i]; return bits < 0; }
FN int any(char3 x) { char bits = 0; UNROLL for (int i = 0; i < 3; i++) bits |= x[i]; return bits < 0; }
FN int any(char4 x) { char bits = 0; UNROLL for (int i = 0; i < 4; i++) bits |= x[i]; return bits < 0; }
FN int any(char8 x) { char bits = 0; UNROLL for (int i = 0; i < 8; i++) bits |= x[i]; return bits < 0; }
FN int any(char16 x) { char bits = 0; UNROLL for (int i = 0; i < 16; i++) bits |= x[i]; return bits < 0; }
FN int any(short2 x) { short bits = 0; UNROLL for (int i = 0; i < 2; i++) bits |= x[i]; return bits < 0; }
FN int any(short3 x) { short bits = 0; UNROLL for (int i = 0; i < 3; i++) bits |= x[i]; return bits < 0; }
FN int any(short4 x) { short bits = 0; UNROLL for (int i = 0; i < 4; i++) bits |= x[i]; return bits < 0; }
FN int any(short8 x) { short bits = 0; UNROLL for (int i = 0; i < 8; i++) bits |= x[i]; return bits < 0; }
FN int any(short16 x) { short bits = 0; UNROLL for (int i = 0; i < 16; i++) bits |= x[i]; return bits < 0; }
FN int any(int2 x) { int bits = 0; UNROLL for (int i = 0; i < 2; i++) bits |= x[i]; return bits < 0; }
FN int any(int3 x) { int bits = 0; UNROLL for (int i = 0; i < 3; i++) bits |= x[i]; return bits < 0; }
FN int any(int4 x) { int bits = 0; UNROLL for (int i = 0; i < 4; i++) bits |= x[i]; return bits < 0; }
FN int any(int8 x) { int bits = 0; UNROLL for (int i = 0; i < 8; i++) bits |= x[i]; return bits < 0; }
FN int any(int16 x) { int bits = 0; UNROLL for (int i = 0; i < 16; i++) bits |= x[i]; return bits < 0; }
FN int any(long2 x) { long bits = 0; UNROLL for (int i = 0; i < 2; i++) bits |= x[i]; return bits < 0; }
FN int any(long3 x) { long bits = 0; UNROLL for (int i = 0; i < 3; i++) bits |= x[i]; return bits < 0; }
FN int any(long4 x) { long bits = 0; UNROLL for (int i = 0; i < 4; i++) bits |= x[i]; return bits < 0; }
FN int any(long8 x) { long bits = 0; UNROLL for (int i = 0; i < 8; i++) bits |= x[i]; return bits < 0; }
FN int any(long16 x) { long bits = 0; UNROLL for (int i = 0; i < 16; i++) bits |= x[i]; return bits < 0; }

// int all($Tn x)
FN int all(char2 x) { return !any(~x); }
FN int all(char3 x) { return !any(~x); }
FN int all(char4 x) { return !any(~x); }
FN int all(char8 x) { return !any(~x); }
FN int all(char16 x) { return !any(~x); }
FN int all(short2 x) { return !any(~x); }
FN int all(short3 x) { return !any(~x); }
FN int all(short4 x) { return !any(~x); }
FN int all(short8 x) { return !any(~x); }
FN int all(short16 x) { return !any(~x); }
FN int all(int2 x) { return !any(~x); }
FN int all(int3 x) { return !any(~x); }
FN int all(int4 x) { return !any(~x); }
FN int all(int8 x) { return !any(~x); }
FN int all(int16 x) { return !any(~x); }
FN int all(long2 x) { return !any(~x); }
FN int all(long3 x) { return !any(~x); }
FN int all(long4 x) { return !any(~x); }
FN int all(long8 x) { return !any(~x); }
FN int all(long16 x) { return !any(~x); }

// $Tn bitselect($Tn a, $Tn b, $Tn c)
FN char bitselect(char a, char b, char c) { return a ^ ((a ^ b) & c); }
FN char2 bitselect(char2 a, char2 b, char2 c) { return a ^ ((a ^ b) & c); }
FN char3 bitselect(char3 a, char3 b, char3 c) { return a ^ ((a ^ b) & c); }
FN char4 bitselect(char4 a, char4 b, char4 c) { return a ^ ((a ^ b) & c); }
FN char8 bitselect(char8 a, char8 b, char8 c) { return a ^ ((a ^ b) & c); }
FN char16 bitselect(char16 a, char16 b, char16 c) { return a ^ ((a ^ b) & c); }
FN uchar bitselect(uchar a, uchar b, uchar c) { return a ^ ((a ^ b) & c); }
FN uchar2 bitselect(uchar2 a, uchar2 b, uchar2 c) { return a ^ ((a ^ b) & c); }
FN uchar3 bitselect(uchar3 a, uchar3 b, uchar3 c) { return a ^ ((a ^ b) & c); }
FN uchar4 bitselect(uchar4 a, uchar4 b, uchar4 c) { return a ^ ((a ^ b) & c); }
FN uchar8 bitselect(uchar8 a, uchar8 b, uchar8 c) { return a ^ ((a ^ b) & c); }
FN uchar16 bitselect(uchar16 a, uchar16 b, uchar16 c) { return a ^ ((a ^ b) & c); }
FN short bitselect(short a, short b, short c) { return a ^ ((a ^ b) & c); }
FN short2 bitselect(short2 a, short2 b, short2 c) { return a ^ ((a ^ b) & c); }
FN short3 bitselect(short3 a, short3 b, short3 c) { return a ^ ((a ^ b) & c); }
FN short4 bitselect(short4 a, short4 b, short4 c) { return a ^ ((a ^ b) & c); }
FN short8 bitselect(short8 a, short8 b, short8 c) { return a ^ ((a ^ b) & c); }
FN short16 bitselect(short16 a, short16 b, short16 c) { return a ^ ((a ^ b) & c); }
FN ushort bitselect(ushort a, ushort b, ushort c) { return a ^ ((a ^ b) & c); }
FN ushort2 bitselect(ushort2 a, ushort2 b, ushort2 c) { return a ^ ((a ^ b) & c); }
FN ushort3 bitselect(ushort3 a, ushort3 b, ushort3 c) { return a ^ ((a ^ b) & c); }
FN ushort4 bitselect(ushort4 a, ushort4 b, ushort4 c) { return a ^ ((a ^ b) & c); }
FN ushort8 bitselect(ushort8 a, ushort8 b, ushort8 c) { return a ^ ((a ^ b) & c); }
FN ushort16 bitselect(ushort16 a, ushort16 b, ushort16 c) { return a ^ ((a ^ b) & c); }
FN int bitselect(int a, int b, int c) { return a ^ ((a ^ b) & c); }
FN int2 bitselect(int2 a, int2 b, int2 c) { return a ^ ((a ^ b) & c); }
FN int3 bitselect(int3 a, int3 b, int3 c) { return a ^ ((a ^ b) & c); }
FN int4 bitselect(int4 a, int4 b, int4 c) { return a ^ ((a ^ b) & c); }
FN int8 bitselect(int8 a, int8 b, int8 c) { return a ^ ((a ^ b) & c); }
FN int16 bitselect(int16 a, int16 b, int16 c) { return a ^ ((a ^ b) & c); }
FN uint bitselect(uint a, uint b, uint c) { return a ^ ((a ^ b) & c); }
FN uint2 bitselect(uint2 a, uint2 b, uint2 c) { return a ^ ((a ^ b) & c); }
FN uint3 bitselect(uint3 a, uint3 b, uint3 c) { return a ^ ((a ^ b) & c); }
FN uint4 bitselect(uint4 a, uint4 b, uint4 c) { return a ^ ((a ^ b) & c); }
FN uint8 bitselect(uint8 a, uint8 b, uint8 c) { return a ^ ((a ^ b) & c); }
FN uint16 bitselect(uint16 a, uint16 b, uint16 c) { return a ^ ((a ^ b) & c); }
FN long bitselect(long a, long b, long c) { return a ^ ((a ^ b) & c); }
FN long2 bitselect(long2 a, long2 b, long2 c) { return a ^ ((a ^ b) & c); }
FN long3 bitselect(long3 a, long3 b, long3 c) { return a ^ ((a ^ b) & c); }
FN long4 bitselect(long4 a, long4 b, long4 c) { return a ^ ((a ^ b) & c); }
FN long8 bitselect(long8 a, long8 b, long8 c) { return a ^ ((a ^ b) & c); }
FN long16 bitselect(long16 a, long16 b, long16 c) { return a ^ ((a ^ b) & c); }
FN ulong bitselect(ulong a, ulong b, ulong c) { return a ^ ((a ^ b) & c); }
FN ulong2 bitselect(ulong2 a, ulong2 b, ulong2 c) { return a ^ ((a ^ b) & c); }
FN ulong3 bitselect(ulong3 a, ulong3 b, ulong3 c) { return a ^ ((a ^ b) & c); }
FN ulong4 bitselect(ulong4 a, ulong4 b, ulong4 c) { return a ^ ((a ^ b) & c); }
FN ulong8 bitselect(ulong8 a, ulong8 b, ulong8 c) { return a ^ ((a ^ b) & c); }
FN ulong16 bitselect(ulong16 a, ulong16 b, ulong16 c) { return a ^ ((a ^ b) & c); }

// $Tn bitselect($Tn a, $Tn b, $Tn c)
FN half bitselect(half a, half b, half c) { return as_half(bitselect(as_ushort(a), as_ushort(b), as_ushort(c))); }
FN half2 bitselect(half2 a, half2 b, half2 c) { return as_half2(bitselect(as_ushort2(a), as_ushort2(b), as_ushort2(c))); }
FN half3 bitselect(half3 a, half3 b, half3 c) { return as_half3(bitselect(as_ushort3(a), as_ushort3(b), as_ushort3(c))); }
FN half4 bitselect(half4 a, half4 b, half4 c) { return as_half4(bitselect(as_ushort4(a), as_ushort4(b), as_ushort4(c))); }
FN half8 bitselect(half8 a, half8 b, half8 c) { return as_half8(bitselect(as_ushort8(a), as_ushort8(b), as_ushort8(c))); }
FN half16 bitselect(half16 a, half16 b, half16 c) { return as_half16(bitselect(as_ushort16(a), as_ushort16(b), as_ushort16(c))); }
FN float bitselect(float a, float b, float c) { return as_float(bitselect(as_uint(a), as_uint(b), as_uint(c))); }
FN float2 bitselect(float2 a, float2 b, float2 c) { return as_float2(bitselect(as_uint2(a), as_uint2(b), as_uint2(c))); }
FN float3 bitselect(float3 a, float3 b, float3 c) { return as_float3(bitselect(as_uint3(a), as_uint3(b), as_uint3(c))); }
FN float4 bitselect(float4 a, float4 b, float4 c) { return as_float4(bitselect(as_uint4(a), as_uint4(b), as_uint4(c))); }
FN float8 bitselect(float8 a, float8 b, float8 c) { return as_float8(bitselect(as_uint8(a), as_uint8(b), as_uint8(c))); }
FN float16 bitselect(float16 a, float16 b, float16 c) { return as_float16(bitselect(as_uint16(a), as_uint16(b), as_uint16(c))); }
FN double bitselect(double a, double b, double c) { return as_double(bitselect(as_ulong(a), as_ulong(b), as_ulong(c))); }
FN double2 bitselect(double2 a, double2 b, double2 c) { return as_double2(bitselect(as_ulong2(a), as_ulong2(b), as_ulong2(c))); }
FN double3 bitselect(double3 a, double3 b, double3 c) { return as_double3(bitselect(as_ulong3(a), as_ulong3(b), as_ulong3(c))); }
FN double4 bitselect(double4 a, double4 b, double4 c) { return as_double4(bitselect(as_ulong4(a), as_ulong4(b), as_ulong4(c))); }
FN double8 bitselect(double8 a, double8 b, double8 c) { return as_double8(bitselect(as_ulong8(a), as_ulong8(b), as_ulong8(c))); }
FN double16 bitselect(double16 a, double16 b, double16 c) { return as_double16(bitselect(as_ulong16(a), as_ulong16(b), as_ulong16(c))); }

// $Tn select($Tn a, $Tn b, $In c)
FN char select(char a, char b, char c) { return c ? b : a; }
FN char2 select(char2 a, char2 b, char2 c) { return c ? b : a; }
FN char3 select(char3 a, char3 b, char3 c) { return c ? b : a; }
FN char4 select(char4 a, char4 b, char4 c) { return c ? b : a; }
FN char8 select(char8 a, char8 b, char8 c) { return c ? b : a; }
FN char16 select(char16 a, char16 b, char16 c) { return c ? b : a; }
FN uchar select(uchar a, uchar b, char c) { return c ? b : a; }
FN uchar2 select(uchar2 a, uchar2 b, char2 c) { return c ? b : a; }
FN uchar3 select(uchar3 a, uchar3 b, char3 c) { return c ? b : a; }
FN uchar4 select(uchar4 a, uchar4 b, char4 c) { return c ? b : a; }
FN uchar8 select(uchar8 a, uchar8 b, char8 c) { return c ? b : a; }
FN uchar16 select(uchar16 a, uchar16 b, char16 c) { return c ? b : a; }
FN short select(short a, short b, short c) { return c ? b : a; }
FN short2 select(short2 a, short2 b, short2 c) { return c ? b : a; }
FN short3 select(short3 a, short3 b, short3 c) { return c ? b : a; }
FN short4 select(short4 a, short4 b, short4 c) { return c ? b : a; }
FN short8 select(short8 a, short8 b, short8 c) { return c ? b : a; }
FN short16 select(short16 a, short16 b, short16 c) { return c ? b : a; }
FN ushort select(ushort a, ushort b, short c) { return c ? b : a; }
FN ushort2 select(ushort2 a, ushort2 b, short2 c) { return c ? b : a; }
FN ushort3 select(ushort3 a, ushort3 b, short3 c) { return c ? b : a; }
FN ushort4 select(ushort4 a, ushort4 b, short4 c) { return c ? b : a; }
FN ushort8 select(ushort8 a, ushort8 b, short8 c) { return c ? b : a; }
FN ushort16 select(ushort16 a, ushort16 b, short16 c) { return c ? b : a; }
FN int select(int a, int b, int c) { return c ? b : a; }
FN int2 select(int2 a, int2 b, int2 c) { return c ? b : a; }
FN int3 select(int3 a, int3 b, int3 c) { return c ? b : a; }
FN int4 select(int4 a, int4 b, int4 c) { return c ? b : a; }
FN int8 select(int8 a, int8 b, int8 c) { return c ? b : a; }
FN int16 select(int16 a, int16 b, int16 c) { return c ? b : a; }
FN uint select(uint a, uint b, int c) { return c ? b : a; }
FN uint2 select(uint2 a, uint2 b, int2 c) { return c ? b : a; }
FN uint3 select(uint3 a, uint3 b, int3 c) { return c ? b : a; }
FN uint4 select(uint4 a, uint4 b, int4 c) { return c ? b : a; }
FN uint8 select(uint8 a, uint8 b, int8 c) { return c ? b : a; }
FN uint16 select(uint16 a, uint16 b, int16 c) { return c ? b : a; }
FN long select(long a, long b, long c) { return c ? b : a; }
FN long2 select(long2 a, long2 b, long2 c) { return c ? b : a; }
FN long3 select(long3 a, long3 b, long3 c) { return c ? b : a; }
FN long4 select(long4 a, long4 b, long4 c) { return c ? b : a; }
FN long8 select(long8 a, long8 b, long8 c) { return c ? b : a; }
FN long16 select(long16 a, long16 b, long16 c) { return c ? b : a; }
FN ulong select(ulong a, ulong b, long c) { return c ? b : a; }
FN ulong2 select(ulong2 a, ulong2 b, long2 c) { return c ? b : a; }
FN ulong3 select(ulong3 a, ulong3 b, long3 c) { return c ? b : a; }
FN ulong4 select(ulong4 a, ulong4 b, long4 c) { return c ? b : a; }
FN ulong8 select(ulong8 a, ulong8 b, long8 c) { return c ? b : a; }
FN ulong16 select(ulong16 a, ulong16 b, long16 c) { return c ? b : a; }
FN half select(half a, half b, short c) { return c ? b : a; }
FN half2 select(half2 a, half2 b, short2 c) { return c ? b : a; }
FN half3 select(half3 a, half3 b, short3 c) { return c ? b : a; }
FN half4 select(half4 a, half4 b, short4 c) { return c ? b : a; }
FN half8 select(half8 a, half8 b, short8 c) { return c ? b : a; }
FN half16 select(half16 a, half16 b, short16 c) { return c ? b : a; }
FN float select(float a, float b, int c) { return c ? b : a; }
FN float2 select(float2 a, float2 b, int2 c) { return c ? b : a; }
FN float3 select(float3 a, float3 b, int3 c) { return c ? b : a; }
FN float4 select(float4 a, float4 b, int4 c) { return c ? b : a; }
FN float8 select(float8 a, float8 b, int8 c) { return c ? b : a; }
FN float16 select(float16 a, float16 b, int16 c) { return c ? b : a; }
FN double select(double a, double b, long c) { return c ? b : a; }
FN double2 select(double2 a, double2 b, long2 c) { return c ? b : a; }
FN double3 select(double3 a, double3 b, long3 c) { return c ? b : a; }
FN double4 select(double4 a, double4 b, long4 c) { return c ? b : a; }
FN double8 select(double8 a, double8 b, long8 c) { return c ? b : a; }
FN double16 select(double16 a, double16 b, long16 c) { return c ? b : a; }

// $Tn select($Tn a, $Tn b, $Un c)
FN char select(char a, char b, uchar c) { return as_char(c) ? b : a; }
FN char2 select(char2 a, char2 b, uchar2 c) { return as_char2(c) ? b : a; }
FN char3 select(char3 a, char3 b, uchar3 c) { return as_char3(c) ? b : a; }
FN char4 select(char4 a, char4 b, uchar4 c) { return as_char4(c) ? b : a; }
FN char8 select(char8 a, char8 b, uchar8 c) { return as_char8(c) ? b : a; }
FN char16 select(char16 a, char16 b, uchar16 c) { return as_char16(c) ? b : a; }
FN uchar select(uchar a, uchar b, uchar c) { return as_char(c) ? b : a; }
FN uchar2 select(uchar2 a, uchar2 b, uchar2 c) { return as_char2(c) ? b : a; }
FN uchar3 select(uchar3 a, uchar3 b, uchar3 c) { return as_char3(c) ? b : a; }
FN uchar4 select(uchar4 a, uchar4 b, uchar4 c) { return as_char4(c) ? b : a; }
FN uchar8 select(uchar8 a, uchar8 b, uchar8 c) { return as_char8(c) ? b : a; }
FN uchar16 select(uchar16 a, uchar16 b, uchar16 c) { return as_char16(c) ? b : a; }
FN short select(short a, short b, ushort c) { return as_short(c) ? b : a; }
FN short2 select(short2 a, short2 b, ushort2 c) { return as_short2(c) ? b : a; }
FN short3 select(short3 a, short3 b, ushort3 c) { return as_short3(c) ? b : a; }
FN short4 select(short4 a, short4 b, ushort4 c) { return as_short4(c) ? b : a; }
FN short8 select(short8 a, short8 b, ushort8 c) { return as_short8(c) ? b : a; }
FN short16 select(short16 a, short16 b, ushort16 c) { return as_short16(c) ? b : a; }
FN ushort select(ushort a, ushort b, ushort c) { return as_short(c) ? b : a; }
FN ushort2 select(ushort2 a, ushort2 b, ushort2 c) { return as_short2(c) ? b : a; }
FN ushort3 select(ushort3 a, ushort3 b, ushort3 c) { return as_short3(c) ? b : a; }
FN ushort4 select(ushort4 a, ushort4 b, ushort4 c) { return as_short4(c) ? b : a; }
FN ushort8 select(ushort8 a, ushort8 b, ushort8 c) { return as_short8(c) ? b : a; }
FN ushort16 select(ushort16 a, ushort16 b, ushort16 c) { return as_short16(c) ? b : a; }
FN int select(int a, int b, uint c) { return as_int(c) ? b : a; }
FN int2 select(int2 a, int2 b, uint2 c) { return as_int2(c) ? b : a; }
FN int3 select(int3 a, int3 b, uint3 c) { return as_int3(c) ? b : a; }
FN int4 select(int4 a, int4 b, uint4 c) { return as_int4(c) ? b : a; }
FN int8 select(int8 a, int8 b, uint8 c) { return as_int8(c) ? b : a; }
FN int16 select(int16 a, int16 b, uint16 c) { return as_int16(c) ? b : a; }
FN uint select(uint a, uint b, uint c) { return as_int(c) ? b : a; }
FN uint2 select(uint2 a, uint2 b, uint2 c) { return as_int2(c) ? b : a; }
FN uint3 select(uint3 a, uint3 b, uint3 c) { return as_int3(c) ? b : a; }
FN uint4 select(uint4 a, uint4 b, uint4 c) { return as_int4(c) ? b : a; }
FN uint8 select(uint8 a, uint8 b, uint8 c) { return as_int8(c) ? b : a; }
FN uint16 select(uint16 a, uint16 b, uint16 c) { return as_int16(c) ? b : a; }
FN long select(long a, long b, ulong c) { return as_long(c) ? b : a; }
FN long2 select(long2 a, long2 b, ulong2 c) { return as_long2(c) ? b : a; }
FN long3 select(long3 a, long3 b, ulong3 c) { return as_long3(c) ? b : a; }
FN long4 select(long4 a, long4 b, ulong4 c) { return as_long4(c) ? b : a; }
FN long8 select(long8 a, long8 b, ulong8 c) { return as_long8(c) ? b : a; }
FN long16 select(long16 a, long16 b, ulong16 c) { return as_long16(c) ? b : a; }
FN ulong select(ulong a, ulong b, ulong c) { return as_long(c) ? b : a; }
FN ulong2 select(ulong2 a, ulong2 b, ulong2 c) { return as_long2(c) ? b : a; }
FN ulong3 select(ulong3 a, ulong3 b, ulong3 c) { return as_long3(c) ? b : a; }
FN ulong4 select(ulong4 a, ulong4 b, ulong4 c) { return as_long4(c) ? b : a; }
FN ulong8 select(ulong8 a, ulong8 b, ulong8 c) { return as_long8(c) ? b : a; }
FN ulong16 select(ulong16 a, ulong16 b, ulong16 c) { return as_long16(c) ? b : a; }
FN half select(half a, half b, ushort c) { return as_short(c) ? b : a; }
FN half2 select(half2 a, half2 b, ushort2 c) { return as_short2(c) ? b : a; }
FN half3 select(half3 a, half3 b, ushort3 c) { return as_short3(c) ? b : a; }
FN half4 select(half4 a, half4 b, ushort4 c) { return as_short4(c) ? b : a; }
FN half8 select(half8 a, half8 b, ushort8 c) { return as_short8(c) ? b : a; }
FN half16 select(half16 a, half16 b, ushort16 c) { return as_short16(c) ? b : a; }
FN float select(float a, float b, uint c) { return as_int(c) ? b : a; }
FN float2 select(float2 a, float2 b, uint2 c) { return as_int2(c) ? b : a; }
FN float3 select(float3 a, float3 b, uint3 c) { return as_int3(c) ? b : a; }
FN float4 select(float4 a, float4 b, uint4 c) { return as_int4(c) ? b : a; }
FN float8 select(float8 a, float8 b, uint8 c) { return as_int8(c) ? b : a; }
FN float16 select(float16 a, float16 b, uint16 c) { return as_int16(c) ? b : a; }
FN double select(double a, double b, ulong c) { return as_long(c) ? b : a; }
FN double2 select(double2 a, double2 b, ulong2 c) { return as_long2(c) ? b : a; }
FN double3 select(double3 a, double3 b, ulong3 c) { return as_long3(c) ? b : a; }
FN double4 select(double4 a, double4 b, ulong4 c) { return as_long4(c) ? b : a; }
FN double8 select(double8 a, double8 b, ulong8 c) { return as_long8(c) ? b : a; }
FN double16 select(double16 a, double16 b, ulong16 c) { return as_long16(c) ? b : a; }
