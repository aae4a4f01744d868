// The compiler's primitives. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from isa/primitives.toml.
{% for primitive in primitives %}
// {{ primitive.doc }}
{% for declaration in primitive.declarations %}{{ declaration }};
{% endfor %}{% endfor -%}
