// The gamma function: by recurrence from 1 + r near the origin, and by Stirling's series and reflection beyond.

#define STIRLING_LEAST 8
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

// With x = n + r for the nearest integer n, the factors between gamma(1 + r) and gamma(x). Each is exact.
// They multiply gamma(1 + r) if n is positive, and otherwise divide it.
HELPER real recurrence(real n, real r) {
    real product = 1;
    for (real k = MIN(n, 1); k < MAX(n, 1); k++)
        product *= r + k;
    return product;
}

// lgamma(a) in two parts, for a >= STIRLING_LEAST.
HELPER {{ T }}2 stirling(real a) {
    {{ T }}2 product = pair_product(long_log(a), a - 0.5f), sum = exact_sum(product.s0, -a);
    real w = reciprocal(MIN(a, 0x1p64f));
    return exact_sum(sum.s0, (sum.s1 + product.s1) + FMA(w, stirling_fit(w * w), LOG_SQRT_2PI));
}

HELPER bool is_pole(real x) { return (x <= 0) & (RINT(x) == x); }

FN real tgamma(real x) {
    real result;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n, product = recurrence(n, r), inverse = FMA(r, inverse_gamma_fit(r), 1);
        result = (n > 0 ? product : 1) / (n > 0 ? inverse : inverse * product);
    } else {
        // gamma(-a) = pi / (a * sin(-a * pi) * gamma(a)). Both have left the type's range long before the clamp.
        real a = MIN(ABS(x), 300), sine = sinpi(x);
        {{ T }}2 logarithm = stirling(a);
        result = exp_of_pair(x < 0 ? -logarithm : logarithm, x < 0 ? quotient(PI, a * ABS(sine)) : 1);
        result = x < 0 ? COPYSIGN(result, sine) : result;
    }
    return is_zero(x) ? COPYSIGN(INF, x) : is_pole(x) | (x != x) ? NAN : result;
}

HELPER real log_gamma(real x, private int *sign) {
    real result, signed_part;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n;
        signed_part = recurrence(n, r);
        real logarithm = natural_log(ABS(signed_part));
        result = (n > 0 ? logarithm : 0 - logarithm) - log1p(r * inverse_gamma_fit(r));
    } else {
        real a = ABS(x);
        signed_part = x < 0 ? sinpi(x) : 1;
        // The series' first product would overflow a little before the result does.
        result = a > 0x1p64f ? a * (natural_log(a) - 1) : stirling(a).s0;
        result = x < 0 ? -natural_log(a * ABS(signed_part) * ONE_OVER_PI) - result : result;
    }
    *sign = is_pole(x) ? 0 : signed_part < 0 ? -1 : 1;
    return is_pole(x) ? INF : result;
}
{% endfor %}
HALF_1(tgamma, tgamma)
HELPER half log_gamma(half x, private int *sign) { return (half)log_gamma((float)x, sign); }
