// Inverse trigonometric functions. Each works in radians, or in half turns for the `pi` forms.

// a / b, for 0 <= a <= b < infinity.
HELPER double ratio(double a, double b) { return a / b; }
HELPER float ratio(float a, float b) {
    // Neither the reciprocal nor the remainder may be flushed.
    float scale = b > 0x1p64f ? 0x1p-64f : b < 1 ? 0x1p63f : 1;
    return quotient(a * scale, b * scale);
}
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

HELPER real in_unit(real radians, bool turns) { return turns ? radians * ONE_OVER_PI : radians; }

// right_angles * pi / 2 - radians.
HELPER real complement(real right_angles, real radians, bool turns) {
    return turns ? FMA(radians, -ONE_OVER_PI, right_angles / 2) : right_angles * (PI / 2) + (right_angles * (PI_LO / 2) - radians);
}

// asin(|x|) up to 1/2. Above that it is acos(|x|), which is twice the arc sine of sqrt((1 - |x|) / 2).
HELPER real small_arc(real x) {
    bool far = ABS(x) > 0.5f;
    real z = far ? FMA(ABS(x), -0.5f, 0.5f) : x * x, s = far ? 2 * __builtin_elementwise_sqrt(z) : ABS(x);
    return FMA(s * z, asin_fit(z), s);
}

HELPER real arc_sine(real x, bool turns) {
    real arc = small_arc(x);
    return COPYSIGN(ABS(x) > 0.5f ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real arc_cosine(real x, bool turns) {
    real arc = small_arc(x), far = x < 0 ? complement((real)2, arc, turns) : in_unit(arc, turns);
    return ABS(x) > 0.5f ? far : complement((real)1, COPYSIGN(arc, x), turns);
}

HELPER real small_arc_tangent(real t) {
    real z = t * t;
    return FMA(t * z, atan_fit(z), t);
}

HELPER real arc_tangent(real x, bool turns) {
    real a = ABS(x), arc = small_arc_tangent(a > 1 ? reciprocal(SINGLE ? a : MIN(a, 0x1p64f)) : a);
    return COPYSIGN(a > 1 ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real direction(real y, real x, bool turns) {
    bool steep = ABS(y) > ABS(x);
    real less = steep ? ABS(x) : ABS(y), more = steep ? ABS(y) : ABS(x);
    real t = is_zero(less) ? 0 : less == INF ? 1 : more == INF ? 0 : ratio(less, more);
    // The odd multiples of pi / 4 are special values, which must be exact.
    real arc = t == 1 ? PI / 4 : small_arc_tangent(t);
    real result = steep ? complement((real)1, flipped(arc, top(x)), turns)
                : is_negative(x) ? complement((real)2, arc, turns) : in_unit(arc, turns);
    result = turns && t == 1 ? (is_negative(x) ? 0.75f : 0.25f) : result;
    return (x != x) | (y != y) ? NAN : COPYSIGN(result, y);
}

FN real asin(real x) { return arc_sine(x, false); }
FN real asinpi(real x) { return arc_sine(x, true); }
FN real acos(real x) { return arc_cosine(x, false); }
FN real acospi(real x) { return arc_cosine(x, true); }
FN real atan(real x) { return arc_tangent(x, false); }
FN real atanpi(real x) { return arc_tangent(x, true); }
FN real atan2(real y, real x) { return direction(y, x, false); }
FN real atan2pi(real y, real x) { return direction(y, x, true); }
{% endfor %}
HALF_1(asin, asin)
HALF_1(asinpi, asinpi)
HALF_1(acos, acos)
HALF_1(acospi, acospi)
HALF_1(atan, atan)
HALF_1(atanpi, atanpi)
HALF_2(atan2, atan2)
HALF_2(atan2pi, atan2pi)
