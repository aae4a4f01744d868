// Exact remainders, by long division with many bits in each step.
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

// x - n * y, where n is x / y cut towards zero or, if `nearest`, rounded to even. Gives the low bits of |n|.
HELPER real modulo(real x, real y, bool nearest, private uint *low_bits) {
    // A step's estimate is so close to its quotient that what remains is less than the divisor, and so is exact.
    const int step_bits = SINGLE ? 20 : 28;
    int x_exponent, y_exponent;
    real rest = mantissa(ABS(x), (real)1, &x_exponent), divisor = mantissa(ABS(y), (real)1, &y_exponent);
    real inverse = reciprocal(divisor);
    int gap = x_exponent - y_exponent, left = gap;
    uint n = 0;
    do {
        int step = left < step_bits ? (left < -1 ? -1 : left) : step_bits;
        rest *= TWO_TO(step);
        real sum = FMA(rest, inverse, SHIFTER);
        rest = FMA(SHIFTER - sum, divisor, rest);
        n = (n << step) + unshifted(sum);
        left -= step;
    } while (left > 0);
    n -= rest < 0;
    rest = rest < 0 ? rest + divisor : rest;
    if (nearest) {
        bool up = (2 * rest > divisor) | ((2 * rest == divisor) & n);
        n += up;
        rest = up ? rest - divisor : rest;
    }
    bool invalid = !(ABS(x) < INF) | is_zero(y) | (y != y), unchanged = (gap < -1) | is_zero(x) | (ABS(y) == INF);
    *low_bits = invalid | unchanged ? 0 : n;
    return invalid ? NAN : unchanged ? flushed(x) : flipped(scaled(rest, y_exponent), top(x));
}

FN real fmod(real x, real y) {
    uint n;
    return modulo(x, y, false, &n);
}

FN real remainder(real x, real y) {
    uint n;
    return modulo(x, y, true, &n);
}

HELPER real remainder_and_quotient(real x, real y, private int *seven_bits) {
    uint n;
    real rest = modulo(x, y, true, &n);
    *seven_bits = is_negative(x) != is_negative(y) ? -(n & 127) : n & 127;
    return rest;
}
{% endfor %}
HALF_2(fmod, fmod)
HALF_2(remainder, remainder)

HELPER half remainder_and_quotient(half x, half y, private int *seven_bits) {
    return (half)remainder_and_quotient((float)x, (float)y, seven_bits);
}
