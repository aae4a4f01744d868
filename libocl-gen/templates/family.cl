// {{ title }}. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/{{ name }}.toml{% for source in sources %}, libocl-gen/algorithms/{{ source }}{% endfor %}.

#include "libocl.h"
{% for text in algorithms %}
{{ text | trim }}
{% endfor -%}
{% for row in rows %}{% if row.definitions %}
// {{ row.signature }}
{% for definition in row.definitions %}{{ definition }}
{% endfor %}{% endif %}{% endfor -%}
