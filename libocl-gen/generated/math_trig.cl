// Math: trigonometry. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_trig.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/trig.cl, libocl-gen/algorithms/math_trig.cl.

#include "libocl.h"

#include "math_common.h"

#include "fits_constants.h"

// Derived by fits/trig.sollya. Do not edit: run fits/derive.sh.

// The third part of pi.
#define PI_LOWEST PICK(-0x1.ee59dap-49f, -0x1.f1976b7ed8fbcp-109)

// The bits of 2 / pi, after 64 zeros.
static constant uint two_over_pi[] = {
    0u, 0u, 2734261102u, 1313084713u, 4230436817u, 4113882560u, 3680671129u, 1011060801u,
    4266746795u, 3736847713u, 3072618042u, 1112396512u, 105459434u, 164729372u, 4263373596u, 2972297022u,
    3900847605u, 784024708u, 3919343654u, 3026157121u, 965858873u, 2203269620u, 2625920907u, 3187222587u,
    536385535u, 3724908559u, 4012839307u, 1510632735u, 1832287951u, 667617719u, 1330003814u, 2657085997u,
    1965537991u, 3957715323u, 1023883767u, 2320667370u, 1811636145u, 529358088u, 1443049542u,
};

// sin(r) = r + r^3 * P(r^2), for |r| <= pi / 4.
HELPER float sin_fit(float x) { // Good to 27 bits.
    float p = -0x1.992358p-13f;
    p = __builtin_elementwise_fma(p, x, 0x1.1106d4p-7f);
    p = __builtin_elementwise_fma(p, x, -0x1.555544p-3f);
    return p;
}
HELPER double sin_fit(double x) { // Good to 57 bits.
    double p = 0x1.5d82b87296426p-33;
    p = __builtin_elementwise_fma(p, x, -0x1.ae5e2dc21c278p-26);
    p = __builtin_elementwise_fma(p, x, 0x1.71de352eec523p-19);
    p = __builtin_elementwise_fma(p, x, -0x1.a01a019bbc5aep-13);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f5bep-7);
    p = __builtin_elementwise_fma(p, x, -0x1.5555555555547p-3);
    return p;
}

// cos(r) = 1 + r^2 * P(r^2), for |r| <= pi / 4.
HELPER float cos_fit(float x) { // Good to 32 bits.
    float p = 0x1.99e246p-16f;
    p = __builtin_elementwise_fma(p, x, -0x1.6c0c1cp-10f);
    p = __builtin_elementwise_fma(p, x, 0x1.55554ap-5f);
    p = __builtin_elementwise_fma(p, x, -0x1p-1f);
    return p;
}
HELPER double cos_fit(double x) { // Good to 63 bits.
    double p = -0x1.8f919b909022bp-37;
    p = __builtin_elementwise_fma(p, x, 0x1.1ee9b24459534p-29);
    p = __builtin_elementwise_fma(p, x, -0x1.27e4f7b22a64ap-22);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a019c32fe4p-16);
    p = __builtin_elementwise_fma(p, x, -0x1.6c16c16c14c24p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555549p-5);
    p = __builtin_elementwise_fma(p, x, -0x1p-1);
    return p;
}

// tan(r) = r + r^3 * P(r^2), for |r| <= pi / 4.
HELPER float tan_fit(float x) { // Good to 25 bits.
    float p = 0x1.37d2ap-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.7c64f2p-9f);
    p = __builtin_elementwise_fma(p, x, 0x1.9273e6p-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.b53e7cp-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.113p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.5554d4p-2f);
    return p;
}
HELPER double tan_fit(double x) { // Good to 55 bits.
    double p = 0x1.68957b7a542b7p-16;
    p = __builtin_elementwise_fma(p, x, -0x1.8e77a2cb0094bp-15);
    p = __builtin_elementwise_fma(p, x, 0x1.8ba573c0ce348p-14);
    p = __builtin_elementwise_fma(p, x, -0x1.0a01fcb06d734p-15);
    p = __builtin_elementwise_fma(p, x, 0x1.2643e30201ebfp-13);
    p = __builtin_elementwise_fma(p, x, 0x1.ce7d3ba8ad167p-13);
    p = __builtin_elementwise_fma(p, x, 0x1.3850bd073019dp-11);
    p = __builtin_elementwise_fma(p, x, 0x1.7d510f60cdfc5p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.d6da0e1fde6b1p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.226e0c42c1cefp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.664f49e02f38dp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.ba1ba1b33f478p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.1111111119c33p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.55555555554dap-2);
    return p;
}

// Sine, cosine and tangent. An angle's magnitude is reduced to quadrant * pi / 2 + r, with |r| <= pi / 4.

#undef real
#define real float

// Payne and Hanek's reduction: the integer mantissa times those bits of 2 / pi that matter modulo 4.
HELPER real huge_angle_reduced(real a, private uint *quadrant) {
    enum { WORDS = SINGLE ? 3 : 6, DIGITS = SINGLE ? 1 : 2 };
    uint digits[2] = {bottom(a), bottom(a)}, product[WORDS + 1] = {0};
    digits[DIGITS - 1] = (top(a) & ((1u << TOP_BITS) - 1)) | 1u << TOP_BITS;
    // The window starts at the bit that the mantissa's unit moves to the twos' place.
    uint start = (top(a) >> TOP_BITS) - BIAS - (SINGLE ? 23 : 52) + 62, shift = start % 32;
    constant uint *words = two_over_pi + start / 32;
#pragma unroll
    for (int d = 0; d < DIGITS; d++) {
        uint carry = 0;
#pragma unroll
        for (int i = d; i < WORDS; i++) {
            int k = WORDS - 1 - (i - d);
            uint window = words[k] << shift | words[k + 1] >> 1 >> (31 - shift);
            uint low = window * digits[d] + carry, high = __gen_mul_hi(window, digits[d]) + (low < carry);
            product[i] += low;
            carry = high + (product[i] < low);
        }
    }
    *quadrant = (product[WORDS - 1] + (1u << 29)) >> 30;
    product[WORDS - 1] -= *quadrant << 30;
    // The signed fraction, summed in pieces that convert exactly. Leading ones cancel without error.
    real hi = 0, lo = 0, unit = 0x1p-14f;
#pragma unroll
    for (int i = 2 * WORDS - 1; i > 0; i--, unit *= 0x1p-16f) {
        int piece = i == 2 * WORDS - 1 ? (int)product[i / 2] >> 16 : product[i / 2] >> i % 2 * 16 & 0xffff;
        real term = piece * unit, sum = hi + term;
        lo += (hi - sum) + term;
        hi = sum;
    }
    return a == INF ? NAN : FMA(hi, PI / 2, FMA(lo, PI / 2, hi * (PI_LO / 2)));
}

// Cody and Waite's reduction, unless the angle is huge. `bounded` says that it cannot be.
HELPER real angle_reduced(real x, bool bounded, private uint *quadrant) {
    real a = ABS(x);
    if (!bounded && __builtin_expect(a > PICK(0x1p16f, 0x1p30), false))
        return huge_angle_reduced(a, quadrant);
    real sum = FMA(a, 2 * ONE_OVER_PI, SHIFTER), n = sum - SHIFTER;
    *quadrant = bottom(sum);
    return FMA(n, PI_LOWEST / -2, FMA(n, PI_LO / -2, FMA(n, PI / -2, a)));
}

// The same for pi * x, which is exact up to the last product.
HELPER real turns_reduced(real x, private uint *quadrant) {
    real a = FMA(-2, RINT(0.5f * ABS(x)), ABS(x)), sum = FMA(a, 2, SHIFTER), r = FMA(sum - SHIFTER, -0.5f, a);
    *quadrant = bottom(sum);
    return FMA(r, PI, r * PI_LO);
}

HELPER real sine_in_quadrant(real r, uint quadrant) {
    real z = r * r;
    return flipped(quadrant & 1 ? FMA(z, cos_fit(z), 1) : FMA(r * z, sin_fit(z), r), quadrant << 30);
}

HELPER real tangent_in_quadrant(real r, uint quadrant) {
    real z = r * r, t = FMA(r * z, tan_fit(z), r);
    return quadrant & 1 ? quotient((real)-1, t) : t;
}

HELPER real sine_and_cosine(real x, bool bounded, private real *cosine) {
    uint quadrant;
    real r = angle_reduced(x, bounded, &quadrant);
    *cosine = sine_in_quadrant(r, quadrant + 1);
    return flipped(sine_in_quadrant(r, quadrant), top(x));
}

HELPER real tangent(real x, bool bounded) {
    uint quadrant;
    real r = angle_reduced(x, bounded, &quadrant);
    return flipped(tangent_in_quadrant(r, quadrant), top(x));
}

HELPER real sine_and_cosine(real x, private real *cosine) {
    if (!RELAXED)
        return sine_and_cosine(x, false, cosine);
    *cosine = __gen_cos(x);
    return __gen_sin(x);
}

FN real tan(real x) { return RELAXED ? __gen_sin(x) * __gen_rcp(__gen_cos(x)) : tangent(x, false); }

// Adding zero makes a zero positive.
FN real sinpi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant);
    return flipped(sine_in_quadrant(r, quadrant) + 0, top(x));
}

FN real cospi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant);
    return sine_in_quadrant(r, quadrant + 1) + 0;
}

FN real tanpi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant), exact = flipped(quadrant & 1 ? INF : 0, quadrant << 30);
    return flipped(r == 0 ? exact : tangent_in_quadrant(r, quadrant), top(x));
}

#undef real
#define real double

// Payne and Hanek's reduction: the integer mantissa times those bits of 2 / pi that matter modulo 4.
HELPER real huge_angle_reduced(real a, private uint *quadrant) {
    enum { WORDS = SINGLE ? 3 : 6, DIGITS = SINGLE ? 1 : 2 };
    uint digits[2] = {bottom(a), bottom(a)}, product[WORDS + 1] = {0};
    digits[DIGITS - 1] = (top(a) & ((1u << TOP_BITS) - 1)) | 1u << TOP_BITS;
    // The window starts at the bit that the mantissa's unit moves to the twos' place.
    uint start = (top(a) >> TOP_BITS) - BIAS - (SINGLE ? 23 : 52) + 62, shift = start % 32;
    constant uint *words = two_over_pi + start / 32;
#pragma unroll
    for (int d = 0; d < DIGITS; d++) {
        uint carry = 0;
#pragma unroll
        for (int i = d; i < WORDS; i++) {
            int k = WORDS - 1 - (i - d);
            uint window = words[k] << shift | words[k + 1] >> 1 >> (31 - shift);
            uint low = window * digits[d] + carry, high = __gen_mul_hi(window, digits[d]) + (low < carry);
            product[i] += low;
            carry = high + (product[i] < low);
        }
    }
    *quadrant = (product[WORDS - 1] + (1u << 29)) >> 30;
    product[WORDS - 1] -= *quadrant << 30;
    // The signed fraction, summed in pieces that convert exactly. Leading ones cancel without error.
    real hi = 0, lo = 0, unit = 0x1p-14f;
#pragma unroll
    for (int i = 2 * WORDS - 1; i > 0; i--, unit *= 0x1p-16f) {
        int piece = i == 2 * WORDS - 1 ? (int)product[i / 2] >> 16 : product[i / 2] >> i % 2 * 16 & 0xffff;
        real term = piece * unit, sum = hi + term;
        lo += (hi - sum) + term;
        hi = sum;
    }
    return a == INF ? NAN : FMA(hi, PI / 2, FMA(lo, PI / 2, hi * (PI_LO / 2)));
}

// Cody and Waite's reduction, unless the angle is huge. `bounded` says that it cannot be.
HELPER real angle_reduced(real x, bool bounded, private uint *quadrant) {
    real a = ABS(x);
    if (!bounded && __builtin_expect(a > PICK(0x1p16f, 0x1p30), false))
        return huge_angle_reduced(a, quadrant);
    real sum = FMA(a, 2 * ONE_OVER_PI, SHIFTER), n = sum - SHIFTER;
    *quadrant = bottom(sum);
    return FMA(n, PI_LOWEST / -2, FMA(n, PI_LO / -2, FMA(n, PI / -2, a)));
}

// The same for pi * x, which is exact up to the last product.
HELPER real turns_reduced(real x, private uint *quadrant) {
    real a = FMA(-2, RINT(0.5f * ABS(x)), ABS(x)), sum = FMA(a, 2, SHIFTER), r = FMA(sum - SHIFTER, -0.5f, a);
    *quadrant = bottom(sum);
    return FMA(r, PI, r * PI_LO);
}

HELPER real sine_in_quadrant(real r, uint quadrant) {
    real z = r * r;
    return flipped(quadrant & 1 ? FMA(z, cos_fit(z), 1) : FMA(r * z, sin_fit(z), r), quadrant << 30);
}

HELPER real tangent_in_quadrant(real r, uint quadrant) {
    real z = r * r, t = FMA(r * z, tan_fit(z), r);
    return quadrant & 1 ? quotient((real)-1, t) : t;
}

HELPER real sine_and_cosine(real x, bool bounded, private real *cosine) {
    uint quadrant;
    real r = angle_reduced(x, bounded, &quadrant);
    *cosine = sine_in_quadrant(r, quadrant + 1);
    return flipped(sine_in_quadrant(r, quadrant), top(x));
}

HELPER real tangent(real x, bool bounded) {
    uint quadrant;
    real r = angle_reduced(x, bounded, &quadrant);
    return flipped(tangent_in_quadrant(r, quadrant), top(x));
}

HELPER real sine_and_cosine(real x, private real *cosine) {
    if (!RELAXED)
        return sine_and_cosine(x, false, cosine);
    *cosine = __gen_cos(x);
    return __gen_sin(x);
}

FN real tan(real x) { return RELAXED ? __gen_sin(x) * __gen_rcp(__gen_cos(x)) : tangent(x, false); }

// Adding zero makes a zero positive.
FN real sinpi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant);
    return flipped(sine_in_quadrant(r, quadrant) + 0, top(x));
}

FN real cospi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant);
    return sine_in_quadrant(r, quadrant + 1) + 0;
}

FN real tanpi(real x) {
    uint quadrant;
    real r = turns_reduced(x, &quadrant), exact = flipped(quadrant & 1 ? INF : 0, quadrant << 30);
    return flipped(r == 0 ? exact : tangent_in_quadrant(r, quadrant), top(x));
}

HELPER half sine_and_cosine(half x, private half *cosine) {
    float wide, sine = sine_and_cosine((float)x, true, &wide);
    *cosine = (half)wide;
    return (half)sine;
}

FN half tan(half x) { return (half)tangent((float)x, true); }
HALF_1(sinpi, sinpi)
HALF_1(cospi, cospi)
HALF_1(tanpi, tanpi)

// Past 2^16 half_sin and its kin may give any value in their range, but infinity must still give NaN.
HELPER float limited(float x) { return __builtin_fabsf(x) > 0x1p16f ? x * 0 : x; }

// $Tn sin($Tn x)
FN half sin(half x) { half cosine; return sine_and_cosine(x, &cosine); }
FN half2 sin(half2 x) { return (half2)(sin(x.lo), sin(x.hi)); }
FN half3 sin(half3 x) { return (half3)(sin(x.xy), sin(x.z)); }
FN half4 sin(half4 x) { return (half4)(sin(x.lo), sin(x.hi)); }
FN half8 sin(half8 x) { return (half8)(sin(x.lo), sin(x.hi)); }
FN half16 sin(half16 x) { return (half16)(sin(x.lo), sin(x.hi)); }
FN float sin(float x) { float cosine; return sine_and_cosine(x, &cosine); }
FN float2 sin(float2 x) { return (float2)(sin(x.lo), sin(x.hi)); }
FN float3 sin(float3 x) { return (float3)(sin(x.xy), sin(x.z)); }
FN float4 sin(float4 x) { return (float4)(sin(x.lo), sin(x.hi)); }
FN float8 sin(float8 x) { return (float8)(sin(x.lo), sin(x.hi)); }
FN float16 sin(float16 x) { return (float16)(sin(x.lo), sin(x.hi)); }
FN double sin(double x) { double cosine; return sine_and_cosine(x, &cosine); }
FN double2 sin(double2 x) { return (double2)(sin(x.lo), sin(x.hi)); }
FN double3 sin(double3 x) { return (double3)(sin(x.xy), sin(x.z)); }
FN double4 sin(double4 x) { return (double4)(sin(x.lo), sin(x.hi)); }
FN double8 sin(double8 x) { return (double8)(sin(x.lo), sin(x.hi)); }
FN double16 sin(double16 x) { return (double16)(sin(x.lo), sin(x.hi)); }

// $Tn cos($Tn x)
FN half cos(half x) { half cosine; sine_and_cosine(x, &cosine); return cosine; }
FN half2 cos(half2 x) { return (half2)(cos(x.lo), cos(x.hi)); }
FN half3 cos(half3 x) { return (half3)(cos(x.xy), cos(x.z)); }
FN half4 cos(half4 x) { return (half4)(cos(x.lo), cos(x.hi)); }
FN half8 cos(half8 x) { return (half8)(cos(x.lo), cos(x.hi)); }
FN half16 cos(half16 x) { return (half16)(cos(x.lo), cos(x.hi)); }
FN float cos(float x) { float cosine; sine_and_cosine(x, &cosine); return cosine; }
FN float2 cos(float2 x) { return (float2)(cos(x.lo), cos(x.hi)); }
FN float3 cos(float3 x) { return (float3)(cos(x.xy), cos(x.z)); }
FN float4 cos(float4 x) { return (float4)(cos(x.lo), cos(x.hi)); }
FN float8 cos(float8 x) { return (float8)(cos(x.lo), cos(x.hi)); }
FN float16 cos(float16 x) { return (float16)(cos(x.lo), cos(x.hi)); }
FN double cos(double x) { double cosine; sine_and_cosine(x, &cosine); return cosine; }
FN double2 cos(double2 x) { return (double2)(cos(x.lo), cos(x.hi)); }
FN double3 cos(double3 x) { return (double3)(cos(x.xy), cos(x.z)); }
FN double4 cos(double4 x) { return (double4)(cos(x.lo), cos(x.hi)); }
FN double8 cos(double8 x) { return (double8)(cos(x.lo), cos(x.hi)); }
FN double16 cos(double16 x) { return (double16)(cos(x.lo), cos(x.hi)); }

// $Tn sincos($Tn x, $space $Tn* cosine)
FN half sincos(half x, global half* cosine) { half second; half first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN half2 sincos(half2 x, global half2* cosine) { half cosine_lo; half cosine_hi; half2 result = (half2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half2)(cosine_lo, cosine_hi); return result; }
FN half3 sincos(half3 x, global half3* cosine) { half2 cosine_xy; half cosine_z; half3 result = (half3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (half3)(cosine_xy, cosine_z); return result; }
FN half4 sincos(half4 x, global half4* cosine) { half2 cosine_lo; half2 cosine_hi; half4 result = (half4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half4)(cosine_lo, cosine_hi); return result; }
FN half8 sincos(half8 x, global half8* cosine) { half4 cosine_lo; half4 cosine_hi; half8 result = (half8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half8)(cosine_lo, cosine_hi); return result; }
FN half16 sincos(half16 x, global half16* cosine) { half8 cosine_lo; half8 cosine_hi; half16 result = (half16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half16)(cosine_lo, cosine_hi); return result; }
FN half sincos(half x, local half* cosine) { half second; half first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN half2 sincos(half2 x, local half2* cosine) { half cosine_lo; half cosine_hi; half2 result = (half2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half2)(cosine_lo, cosine_hi); return result; }
FN half3 sincos(half3 x, local half3* cosine) { half2 cosine_xy; half cosine_z; half3 result = (half3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (half3)(cosine_xy, cosine_z); return result; }
FN half4 sincos(half4 x, local half4* cosine) { half2 cosine_lo; half2 cosine_hi; half4 result = (half4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half4)(cosine_lo, cosine_hi); return result; }
FN half8 sincos(half8 x, local half8* cosine) { half4 cosine_lo; half4 cosine_hi; half8 result = (half8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half8)(cosine_lo, cosine_hi); return result; }
FN half16 sincos(half16 x, local half16* cosine) { half8 cosine_lo; half8 cosine_hi; half16 result = (half16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half16)(cosine_lo, cosine_hi); return result; }
FN half sincos(half x, private half* cosine) { half second; half first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN half2 sincos(half2 x, private half2* cosine) { half cosine_lo; half cosine_hi; half2 result = (half2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half2)(cosine_lo, cosine_hi); return result; }
FN half3 sincos(half3 x, private half3* cosine) { half2 cosine_xy; half cosine_z; half3 result = (half3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (half3)(cosine_xy, cosine_z); return result; }
FN half4 sincos(half4 x, private half4* cosine) { half2 cosine_lo; half2 cosine_hi; half4 result = (half4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half4)(cosine_lo, cosine_hi); return result; }
FN half8 sincos(half8 x, private half8* cosine) { half4 cosine_lo; half4 cosine_hi; half8 result = (half8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half8)(cosine_lo, cosine_hi); return result; }
FN half16 sincos(half16 x, private half16* cosine) { half8 cosine_lo; half8 cosine_hi; half16 result = (half16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half16)(cosine_lo, cosine_hi); return result; }
FN half sincos(half x, generic half* cosine) { half second; half first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN half2 sincos(half2 x, generic half2* cosine) { half cosine_lo; half cosine_hi; half2 result = (half2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half2)(cosine_lo, cosine_hi); return result; }
FN half3 sincos(half3 x, generic half3* cosine) { half2 cosine_xy; half cosine_z; half3 result = (half3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (half3)(cosine_xy, cosine_z); return result; }
FN half4 sincos(half4 x, generic half4* cosine) { half2 cosine_lo; half2 cosine_hi; half4 result = (half4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half4)(cosine_lo, cosine_hi); return result; }
FN half8 sincos(half8 x, generic half8* cosine) { half4 cosine_lo; half4 cosine_hi; half8 result = (half8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half8)(cosine_lo, cosine_hi); return result; }
FN half16 sincos(half16 x, generic half16* cosine) { half8 cosine_lo; half8 cosine_hi; half16 result = (half16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (half16)(cosine_lo, cosine_hi); return result; }
FN float sincos(float x, global float* cosine) { float second; float first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN float2 sincos(float2 x, global float2* cosine) { float cosine_lo; float cosine_hi; float2 result = (float2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float2)(cosine_lo, cosine_hi); return result; }
FN float3 sincos(float3 x, global float3* cosine) { float2 cosine_xy; float cosine_z; float3 result = (float3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (float3)(cosine_xy, cosine_z); return result; }
FN float4 sincos(float4 x, global float4* cosine) { float2 cosine_lo; float2 cosine_hi; float4 result = (float4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float4)(cosine_lo, cosine_hi); return result; }
FN float8 sincos(float8 x, global float8* cosine) { float4 cosine_lo; float4 cosine_hi; float8 result = (float8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float8)(cosine_lo, cosine_hi); return result; }
FN float16 sincos(float16 x, global float16* cosine) { float8 cosine_lo; float8 cosine_hi; float16 result = (float16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float16)(cosine_lo, cosine_hi); return result; }
FN float sincos(float x, local float* cosine) { float second; float first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN float2 sincos(float2 x, local float2* cosine) { float cosine_lo; float cosine_hi; float2 result = (float2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float2)(cosine_lo, cosine_hi); return result; }
FN float3 sincos(float3 x, local float3* cosine) { float2 cosine_xy; float cosine_z; float3 result = (float3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (float3)(cosine_xy, cosine_z); return result; }
FN float4 sincos(float4 x, local float4* cosine) { float2 cosine_lo; float2 cosine_hi; float4 result = (float4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float4)(cosine_lo, cosine_hi); return result; }
FN float8 sincos(float8 x, local float8* cosine) { float4 cosine_lo; float4 cosine_hi; float8 result = (float8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float8)(cosine_lo, cosine_hi); return result; }
FN float16 sincos(float16 x, local float16* cosine) { float8 cosine_lo; float8 cosine_hi; float16 result = (float16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float16)(cosine_lo, cosine_hi); return result; }
FN float sincos(float x, private float* cosine) { float second; float first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN float2 sincos(float2 x, private float2* cosine) { float cosine_lo; float cosine_hi; float2 result = (float2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float2)(cosine_lo, cosine_hi); return result; }
FN float3 sincos(float3 x, private float3* cosine) { float2 cosine_xy; float cosine_z; float3 result = (float3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (float3)(cosine_xy, cosine_z); return result; }
FN float4 sincos(float4 x, private float4* cosine) { float2 cosine_lo; float2 cosine_hi; float4 result = (float4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float4)(cosine_lo, cosine_hi); return result; }
FN float8 sincos(float8 x, private float8* cosine) { float4 cosine_lo; float4 cosine_hi; float8 result = (float8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float8)(cosine_lo, cosine_hi); return result; }
FN float16 sincos(float16 x, private float16* cosine) { float8 cosine_lo; float8 cosine_hi; float16 result = (float16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float16)(cosine_lo, cosine_hi); return result; }
FN float sincos(float x, generic float* cosine) { float second; float first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN float2 sincos(float2 x, generic float2* cosine) { float cosine_lo; float cosine_hi; float2 result = (float2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float2)(cosine_lo, cosine_hi); return result; }
FN float3 sincos(float3 x, generic float3* cosine) { float2 cosine_xy; float cosine_z; float3 result = (float3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (float3)(cosine_xy, cosine_z); return result; }
FN float4 sincos(float4 x, generic float4* cosine) { float2 cosine_lo; float2 cosine_hi; float4 result = (float4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float4)(cosine_lo, cosine_hi); return result; }
FN float8 sincos(float8 x, generic float8* cosine) { float4 cosine_lo; float4 cosine_hi; float8 result = (float8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float8)(cosine_lo, cosine_hi); return result; }
FN float16 sincos(float16 x, generic float16* cosine) { float8 cosine_lo; float8 cosine_hi; float16 result = (float16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (float16)(cosine_lo, cosine_hi); return result; }
FN double sincos(double x, global double* cosine) { double second; double first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN double2 sincos(double2 x, global double2* cosine) { double cosine_lo; double cosine_hi; double2 result = (double2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double2)(cosine_lo, cosine_hi); return result; }
FN double3 sincos(double3 x, global double3* cosine) { double2 cosine_xy; double cosine_z; double3 result = (double3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (double3)(cosine_xy, cosine_z); return result; }
FN double4 sincos(double4 x, global double4* cosine) { double2 cosine_lo; double2 cosine_hi; double4 result = (double4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double4)(cosine_lo, cosine_hi); return result; }
FN double8 sincos(double8 x, global double8* cosine) { double4 cosine_lo; double4 cosine_hi; double8 result = (double8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double8)(cosine_lo, cosine_hi); return result; }
FN double16 sincos(double16 x, global double16* cosine) { double8 cosine_lo; double8 cosine_hi; double16 result = (double16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double16)(cosine_lo, cosine_hi); return result; }
FN double sincos(double x, local double* cosine) { double second; double first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN double2 sincos(double2 x, local double2* cosine) { double cosine_lo; double cosine_hi; double2 result = (double2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double2)(cosine_lo, cosine_hi); return result; }
FN double3 sincos(double3 x, local double3* cosine) { double2 cosine_xy; double cosine_z; double3 result = (double3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (double3)(cosine_xy, cosine_z); return result; }
FN double4 sincos(double4 x, local double4* cosine) { double2 cosine_lo; double2 cosine_hi; double4 result = (double4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double4)(cosine_lo, cosine_hi); return result; }
FN double8 sincos(double8 x, local double8* cosine) { double4 cosine_lo; double4 cosine_hi; double8 result = (double8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double8)(cosine_lo, cosine_hi); return result; }
FN double16 sincos(double16 x, local double16* cosine) { double8 cosine_lo; double8 cosine_hi; double16 result = (double16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double16)(cosine_lo, cosine_hi); return result; }
FN double sincos(double x, private double* cosine) { double second; double first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN double2 sincos(double2 x, private double2* cosine) { double cosine_lo; double cosine_hi; double2 result = (double2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double2)(cosine_lo, cosine_hi); return result; }
FN double3 sincos(double3 x, private double3* cosine) { double2 cosine_xy; double cosine_z; double3 result = (double3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (double3)(cosine_xy, cosine_z); return result; }
FN double4 sincos(double4 x, private double4* cosine) { double2 cosine_lo; double2 cosine_hi; double4 result = (double4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double4)(cosine_lo, cosine_hi); return result; }
FN double8 sincos(double8 x, private double8* cosine) { double4 cosine_lo; double4 cosine_hi; double8 result = (double8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double8)(cosine_lo, cosine_hi); return result; }
FN double16 sincos(double16 x, private double16* cosine) { double8 cosine_lo; double8 cosine_hi; double16 result = (double16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double16)(cosine_lo, cosine_hi); return result; }
FN double sincos(double x, generic double* cosine) { double second; double first = sine_and_cosine(x, &second); *cosine = second; return first; }
FN double2 sincos(double2 x, generic double2* cosine) { double cosine_lo; double cosine_hi; double2 result = (double2)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double2)(cosine_lo, cosine_hi); return result; }
FN double3 sincos(double3 x, generic double3* cosine) { double2 cosine_xy; double cosine_z; double3 result = (double3)(sincos(x.xy, &cosine_xy), sincos(x.z, &cosine_z)); *cosine = (double3)(cosine_xy, cosine_z); return result; }
FN double4 sincos(double4 x, generic double4* cosine) { double2 cosine_lo; double2 cosine_hi; double4 result = (double4)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double4)(cosine_lo, cosine_hi); return result; }
FN double8 sincos(double8 x, generic double8* cosine) { double4 cosine_lo; double4 cosine_hi; double8 result = (double8)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double8)(cosine_lo, cosine_hi); return result; }
FN double16 sincos(double16 x, generic double16* cosine) { double8 cosine_lo; double8 cosine_hi; double16 result = (double16)(sincos(x.lo, &cosine_lo), sincos(x.hi, &cosine_hi)); *cosine = (double16)(cosine_lo, cosine_hi); return result; }

// $Tn tan($Tn x)
FN half2 tan(half2 x) { return (half2)(tan(x.lo), tan(x.hi)); }
FN half3 tan(half3 x) { return (half3)(tan(x.xy), tan(x.z)); }
FN half4 tan(half4 x) { return (half4)(tan(x.lo), tan(x.hi)); }
FN half8 tan(half8 x) { return (half8)(tan(x.lo), tan(x.hi)); }
FN half16 tan(half16 x) { return (half16)(tan(x.lo), tan(x.hi)); }
FN float2 tan(float2 x) { return (float2)(tan(x.lo), tan(x.hi)); }
FN float3 tan(float3 x) { return (float3)(tan(x.xy), tan(x.z)); }
FN float4 tan(float4 x) { return (float4)(tan(x.lo), tan(x.hi)); }
FN float8 tan(float8 x) { return (float8)(tan(x.lo), tan(x.hi)); }
FN float16 tan(float16 x) { return (float16)(tan(x.lo), tan(x.hi)); }
FN double2 tan(double2 x) { return (double2)(tan(x.lo), tan(x.hi)); }
FN double3 tan(double3 x) { return (double3)(tan(x.xy), tan(x.z)); }
FN double4 tan(double4 x) { return (double4)(tan(x.lo), tan(x.hi)); }
FN double8 tan(double8 x) { return (double8)(tan(x.lo), tan(x.hi)); }
FN double16 tan(double16 x) { return (double16)(tan(x.lo), tan(x.hi)); }

// $Tn sinpi($Tn x)
FN half2 sinpi(half2 x) { return (half2)(sinpi(x.lo), sinpi(x.hi)); }
FN half3 sinpi(half3 x) { return (half3)(sinpi(x.xy), sinpi(x.z)); }
FN half4 sinpi(half4 x) { return (half4)(sinpi(x.lo), sinpi(x.hi)); }
FN half8 sinpi(half8 x) { return (half8)(sinpi(x.lo), sinpi(x.hi)); }
FN half16 sinpi(half16 x) { return (half16)(sinpi(x.lo), sinpi(x.hi)); }
FN float2 sinpi(float2 x) { return (float2)(sinpi(x.lo), sinpi(x.hi)); }
FN float3 sinpi(float3 x) { return (float3)(sinpi(x.xy), sinpi(x.z)); }
FN float4 sinpi(float4 x) { return (float4)(sinpi(x.lo), sinpi(x.hi)); }
FN float8 sinpi(float8 x) { return (float8)(sinpi(x.lo), sinpi(x.hi)); }
FN float16 sinpi(float16 x) { return (float16)(sinpi(x.lo), sinpi(x.hi)); }
FN double2 sinpi(double2 x) { return (double2)(sinpi(x.lo), sinpi(x.hi)); }
FN double3 sinpi(double3 x) { return (double3)(sinpi(x.xy), sinpi(x.z)); }
FN double4 sinpi(double4 x) { return (double4)(sinpi(x.lo), sinpi(x.hi)); }
FN double8 sinpi(double8 x) { return (double8)(sinpi(x.lo), sinpi(x.hi)); }
FN double16 sinpi(double16 x) { return (double16)(sinpi(x.lo), sinpi(x.hi)); }

// $Tn cospi($Tn x)
FN half2 cospi(half2 x) { return (half2)(cospi(x.lo), cospi(x.hi)); }
FN half3 cospi(half3 x) { return (half3)(cospi(x.xy), cospi(x.z)); }
FN half4 cospi(half4 x) { return (half4)(cospi(x.lo), cospi(x.hi)); }
FN half8 cospi(half8 x) { return (half8)(cospi(x.lo), cospi(x.hi)); }
FN half16 cospi(half16 x) { return (half16)(cospi(x.lo), cospi(x.hi)); }
FN float2 cospi(float2 x) { return (float2)(cospi(x.lo), cospi(x.hi)); }
FN float3 cospi(float3 x) { return (float3)(cospi(x.xy), cospi(x.z)); }
FN float4 cospi(float4 x) { return (float4)(cospi(x.lo), cospi(x.hi)); }
FN float8 cospi(float8 x) { return (float8)(cospi(x.lo), cospi(x.hi)); }
FN float16 cospi(float16 x) { return (float16)(cospi(x.lo), cospi(x.hi)); }
FN double2 cospi(double2 x) { return (double2)(cospi(x.lo), cospi(x.hi)); }
FN double3 cospi(double3 x) { return (double3)(cospi(x.xy), cospi(x.z)); }
FN double4 cospi(double4 x) { return (double4)(cospi(x.lo), cospi(x.hi)); }
FN double8 cospi(double8 x) { return (double8)(cospi(x.lo), cospi(x.hi)); }
FN double16 cospi(double16 x) { return (double16)(cospi(x.lo), cospi(x.hi)); }

// $Tn tanpi($Tn x)
FN half2 tanpi(half2 x) { return (half2)(tanpi(x.lo), tanpi(x.hi)); }
FN half3 tanpi(half3 x) { return (half3)(tanpi(x.xy), tanpi(x.z)); }
FN half4 tanpi(half4 x) { return (half4)(tanpi(x.lo), tanpi(x.hi)); }
FN half8 tanpi(half8 x) { return (half8)(tanpi(x.lo), tanpi(x.hi)); }
FN half16 tanpi(half16 x) { return (half16)(tanpi(x.lo), tanpi(x.hi)); }
FN float2 tanpi(float2 x) { return (float2)(tanpi(x.lo), tanpi(x.hi)); }
FN float3 tanpi(float3 x) { return (float3)(tanpi(x.xy), tanpi(x.z)); }
FN float4 tanpi(float4 x) { return (float4)(tanpi(x.lo), tanpi(x.hi)); }
FN float8 tanpi(float8 x) { return (float8)(tanpi(x.lo), tanpi(x.hi)); }
FN float16 tanpi(float16 x) { return (float16)(tanpi(x.lo), tanpi(x.hi)); }
FN double2 tanpi(double2 x) { return (double2)(tanpi(x.lo), tanpi(x.hi)); }
FN double3 tanpi(double3 x) { return (double3)(tanpi(x.xy), tanpi(x.z)); }
FN double4 tanpi(double4 x) { return (double4)(tanpi(x.lo), tanpi(x.hi)); }
FN double8 tanpi(double8 x) { return (double8)(tanpi(x.lo), tanpi(x.hi)); }
FN double16 tanpi(double16 x) { return (double16)(tanpi(x.lo), tanpi(x.hi)); }

// $Tn half_sin($Tn x)
FN float half_sin(float x) { float cosine; return sine_and_cosine(limited(x), true, &cosine); }
FN float2 half_sin(float2 x) { return (float2)(half_sin(x.lo), half_sin(x.hi)); }
FN float3 half_sin(float3 x) { return (float3)(half_sin(x.xy), half_sin(x.z)); }
FN float4 half_sin(float4 x) { return (float4)(half_sin(x.lo), half_sin(x.hi)); }
FN float8 half_sin(float8 x) { return (float8)(half_sin(x.lo), half_sin(x.hi)); }
FN float16 half_sin(float16 x) { return (float16)(half_sin(x.lo), half_sin(x.hi)); }

// $Tn half_cos($Tn x)
FN float half_cos(float x) { float cosine; sine_and_cosine(limited(x), true, &cosine); return cosine; }
FN float2 half_cos(float2 x) { return (float2)(half_cos(x.lo), half_cos(x.hi)); }
FN float3 half_cos(float3 x) { return (float3)(half_cos(x.xy), half_cos(x.z)); }
FN float4 half_cos(float4 x) { return (float4)(half_cos(x.lo), half_cos(x.hi)); }
FN float8 half_cos(float8 x) { return (float8)(half_cos(x.lo), half_cos(x.hi)); }
FN float16 half_cos(float16 x) { return (float16)(half_cos(x.lo), half_cos(x.hi)); }

// $Tn half_tan($Tn x)
FN float half_tan(float x) { return tangent(limited(x), true); }
FN float2 half_tan(float2 x) { return (float2)(half_tan(x.lo), half_tan(x.hi)); }
FN float3 half_tan(float3 x) { return (float3)(half_tan(x.xy), half_tan(x.z)); }
FN float4 half_tan(float4 x) { return (float4)(half_tan(x.lo), half_tan(x.hi)); }
FN float8 half_tan(float8 x) { return (float8)(half_tan(x.lo), half_tan(x.hi)); }
FN float16 half_tan(float16 x) { return (float16)(half_tan(x.lo), half_tan(x.hi)); }
