// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/math_log_core.cl.

// The reduction behind every logarithm: x = 2^e * (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).

// log(1 + f) - f.
HELPER float log1p_tail(float f) { return f * f * log1p_fit(f); }
HELPER double log1p_tail(double f) {
    double s = f * reciprocal(2 + f), z = s * s;
    return s * __builtin_fma(z, atanh_fit(z), -f);
}

// `result` if x is positive and ordinary, and otherwise what every logarithm gives.
HELPER float log_or_special(float x, float result) {
    float rough = __gen_log2(x);
    return __builtin_fabsf(rough) < INFINITY ? result : rough;
}
HELPER double log_or_special(double x, double result) {
    return x < 0 ? NAN : x == 0 ? -INFINITY : x < INFINITY ? result : x;
}

#undef real
#define real float

HELPER real log_reduced(real x, private real *e) {
    int exponent;
    real m = mantissa(x, SQRT_HALF, &exponent);
    *e = exponent;
    return m - 1;
}

HELPER real natural_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LN2, f + log1p_tail(f)));
}

// a + b as a rounded sum and what the rounding lost. The exponent of a is at least that of b, or a is zero.
HELPER float2 exact_sum(real a, real b) {
    real sum = a + b;
    return (float2)(sum, (a - sum) + b);
}

// log(x) as the sum of two parts, with some 8 bits more than the type has. A power's exponent multiplies its error.
HELPER float2 long_log(real x) {
    real e, f = log_reduced(x, &e);
    // log(1 + f) = 2 * atanh(s), where s = f / (2 + f).
    real inverse = reciprocal(2 + f), s = f * inverse, s_lo = inverse * FMA(-s, f, FMA(-2, s, f));
    real z = s * s, cube = s * z;
    real hi = FMA(cube, TWO_THIRDS, 2 * s), lo = FMA(cube, TWO_THIRDS, 2 * s - hi);
    lo = FMA(cube, FMA(z, atanh_long_fit(z), TWO_THIRDS_LO), FMA(FMA(z, 2, 2), s_lo, lo));
    if (!SINGLE)
        lo = FMA(FMA(s, FMA(s, s, -z), FMA(s, z, -cube)), TWO_THIRDS, lo);
    float2 sum = exact_sum(e * LN2_SHORT, hi);
    sum = exact_sum(sum.s0, sum.s1 + FMA(e, LN2_SHORT_LO, lo));
    return (float2)(log_or_special(x, sum.s0), sum.s1);
}

HELPER float2 pair_product(float2 a, real b) {
    real product = a.s0 * b;
    return (float2)(product, FMA(a.s1, b, FMA(a.s0, b, -product)));
}

#undef real
#define real double

HELPER real log_reduced(real x, private real *e) {
    int exponent;
    real m = mantissa(x, SQRT_HALF, &exponent);
    *e = exponent;
    return m - 1;
}

HELPER real natural_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LN2, f + log1p_tail(f)));
}

// a + b as a rounded sum and what the rounding lost. The exponent of a is at least that of b, or a is zero.
HELPER double2 exact_sum(real a, real b) {
    real sum = a + b;
    return (double2)(sum, (a - sum) + b);
}

// log(x) as the sum of two parts, with some 8 bits more than the type has. A power's exponent multiplies its error.
HELPER double2 long_log(real x) {
    real e, f = log_reduced(x, &e);
    // log(1 + f) = 2 * atanh(s), where s = f / (2 + f).
    real inverse = reciprocal(2 + f), s = f * inverse, s_lo = inverse * FMA(-s, f, FMA(-2, s, f));
    real z = s * s, cube = s * z;
    real hi = FMA(cube, TWO_THIRDS, 2 * s), lo = FMA(cube, TWO_THIRDS, 2 * s - hi);
    lo = FMA(cube, FMA(z, atanh_long_fit(z), TWO_THIRDS_LO), FMA(FMA(z, 2, 2), s_lo, lo));
    if (!SINGLE)
        lo = FMA(FMA(s, FMA(s, s, -z), FMA(s, z, -cube)), TWO_THIRDS, lo);
    double2 sum = exact_sum(e * LN2_SHORT, hi);
    sum = exact_sum(sum.s0, sum.s1 + FMA(e, LN2_SHORT_LO, lo));
    return (double2)(log_or_special(x, sum.s0), sum.s1);
}

HELPER double2 pair_product(double2 a, real b) {
    real product = a.s0 * b;
    return (double2)(product, FMA(a.s1, b, FMA(a.s0, b, -product)));
}
