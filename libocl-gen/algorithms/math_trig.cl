// Sine, cosine and tangent. An angle's magnitude is reduced to quadrant * pi / 2 + r, with |r| <= pi / 4.
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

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
{% endfor %}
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
