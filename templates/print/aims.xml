{# What an activity is for, in the curriculum's words. `aims` are keys of aims.toml. #}
{% macro line(aims) %}
{% set names = [] %}
{% for aim in aims %}{% set _ = names.append(say("aims.names." ~ aim) | string) %}{% endfor %}
<text><b>{{ say("aims.title") }}</b> ({{ say("aims.source") }}): {{ names | unique | join("; ") }}.</text>
{% endmacro %}

{# For each aim, what shows it, and room for the children's initials. #}
{% macro grid(aims, height="apart") %}
<table look="grid" shares="5 3 3 3" gap="tight" whole="1">
  <tr head="1" style="accent bold">
    <td><text>{{ say("aims.observe") }}</text></td>
    {% for level in ("not-yet", "helped", "alone") %}<td><text>{{ say("aims.levels." ~ level) }}</text></td>{% endfor %}
  </tr>
  {% for aim in aims %}
  <tr valign="centre" grow="{{ height }}"><td><text>{{ say("aims.seen." ~ aim) }}</text></td><td/><td/><td/></tr>
  {% endfor %}
</table>
{% endmacro %}
