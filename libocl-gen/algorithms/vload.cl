{% for T in type_sets.number %}{% for n in width_sets.shuffle -%}
typedef {{ T.name }}{{ n }} __attribute__((aligned(sizeof({{ T.name }})))) packed_{{ T.name }}{{ n }};
{% endfor %}{% endfor %}
