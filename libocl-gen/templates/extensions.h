// Builtins that clang's own table lacks, for kernels and the library alike. Do not edit: libocl-gen
// makes this file (`cargo xtask regen`) from the rows of isa/builtins/ that say `declare` or `backport`.
{% for condition, declarations in groups %}
#if {{ condition }}
{% for declaration in declarations %}__attribute__((overloadable)) {{ declaration }};
{% endfor %}#endif
{% endfor -%}
