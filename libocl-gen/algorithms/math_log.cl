// Logarithms and inverse hyperbolic functions.
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

HELPER real binary_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(f, LOG2_E, log1p_tail(f) * LOG2_E) + e);
}

HELPER real decimal_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LOG10_2, FMA(f, LOG10_E, FMA(log1p_tail(f), LOG10_E, e * LOG10_2_LO))));
}

FN real log(real x) { return RELAXED ? __gen_log2(x) * LN2 : natural_log(x); }
FN real log2(real x) { return RELAXED ? __gen_log2(x) : binary_log(x); }
FN real log10(real x) { return RELAXED ? __gen_log2(x) * LOG10_2 : decimal_log(x); }

// log(1 + x) + doublings * ln(2).
HELPER real log1p_plus(real x, real doublings) {
    real u = 1 + x, e, f = log_reduced(u, &e);
    // What the sum lost changes its logarithm by lost / u, of which a few bits are enough.
    real correction = e == 0 ? 0 : (x - (u - 1)) * __gen_rcp((float)u);
    f = e == 0 ? x : f;
    e += doublings;
    return log_or_special(u, FMA(e, LN2, f + (log1p_tail(f) + FMA(e, LN2_LO, correction))));
}

FN real log1p(real x) { return COPYSIGN(log1p_plus(x, (real)0), x); }

// From here on, sqrt(x^2 + 1), sqrt(x^2 - 1) and x + 1 all round to x.
#define HUGE_ARGUMENT PICK(0x1p26f, 0x1p56)

FN real asinh(real x) {
    real a = ABS(x), excess = quotient(a * a, 1 + __builtin_elementwise_sqrt(FMA(a, a, 1)));
    bool huge = a > HUGE_ARGUMENT;
    return COPYSIGN(log1p_plus(huge ? a : a + excess, (real)huge), x);
}

FN real acosh(real x) {
    real t = x - 1;
    bool huge = x > HUGE_ARGUMENT;
    real result = log1p_plus(huge ? x : t + __builtin_elementwise_sqrt(FMA(t, t, 2 * t)), (real)huge);
    return x < 1 ? NAN : result;
}

FN real atanh(real x) {
    real a = ABS(x), result = 0.5f * log1p_plus(quotient(2 * a, 1 - a), (real)0);
    return COPYSIGN(a < 1 ? result : a == 1 ? INF : NAN, x);
}
{% endfor %}
HALF_1(log, natural_log)
HALF_1(log2, binary_log)
HALF_1(log10, decimal_log)
HALF_1(log1p, log1p)
HALF_1(asinh, asinh)
HALF_1(acosh, acosh)
HALF_1(atanh, atanh)
