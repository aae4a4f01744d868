// Powers, as exp(y * log(x)) with the logarithm and the product in two parts.
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

// x^(y + y_lo), for an x that is not negative. 0^0, inf^0 and 1^inf are NaN.
HELPER real power(real x, real y, real y_lo) {
    {{ T }}2 logarithm = long_log(x), product = pair_product(logarithm, y);
    product.s1 = FMA(logarithm.s0, y_lo, product.s1);
    return exp_of_pair(product, (real)1);
}

// pow(x, y), given |x|^y.
HELPER real signed_power(real x, real y, real magnitude) {
    bool whole = RINT(y) == y, odd = whole & (RINT(0.5f * y) != 0.5f * y);
    real result = odd ? flipped(magnitude, top(x)) : magnitude;
    result = !whole & (x < 0) & (x > -INF) ? NAN : result;
    return (y == 0) | (x == 1) | ((x == -1) & (ABS(y) == INF)) ? 1 : result;
}

HELPER real precise_pow(real x, real y) { return signed_power(x, y, power(ABS(x), y, (real)0)); }
HELPER real precise_powr(real x, real y) { return power(x, y, (real)0); }

FN real pow(real x, real y) {
    return RELAXED ? signed_power(x, y, (real)__gen_exp2(y * __gen_log2(ABS(x)))) : precise_pow(x, y);
}

FN real powr(real x, real y) { return RELAXED ? __gen_exp2(y * __gen_log2(x)) : precise_powr(x, y); }

FN real pown(real x, int n) {
    // A float does not hold every int.
    {{ T }}2 y = SINGLE ? exact_sum((real)(n & ~255), (real)(n & 255)) : ({{ T }}2)(n, 0);
    return n == 0 ? 1 : flipped(power(ABS(x), y.s0, y.s1), top(x) & (uint)n << 31);
}

FN real rootn(real x, int n) {
    real y = reciprocal((real)n), magnitude = power(ABS(x), y, FMA(-(real)n, y, 1) * y);
    return (n == 0) | ((x < 0) & ~n) ? NAN : flipped(magnitude, top(x) & (uint)n << 31);
}
{% endfor %}
HALF_2(pow, precise_pow)
HALF_2(powr, precise_powr)
FN half pown(half x, int n) { return (half)pown((float)x, n); }
FN half rootn(half x, int n) { return (half)rootn((float)x, n); }
