// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/{{ source }}.

{{ text | trim }}
