{# What a guide and a club's week both show. #}
{% import "parts.xml" as parts %}
{% macro heading(name) %}{{ parts.section(say("labels.guide." ~ name)) }}{% endmacro %}

{# Those with a picture stand side by side, and then come the others. #}
{% macro tips(name, found, theme) %}
{% set pictured = found | selectattr("picture") | list %}
{% set across = [pictured | length, 3 if pictured | length == 3 else 2] | min if theme.is_wide else 1 %}
{{ heading(name) if found }}
{% if pictured %}
<grid columns="{{ across }}" spacing="wide" row-spacing="tight" gap="tight">
  {% for picture, words in pictured %}
  {% set size = "picture" if across == 3 or theme.large_print else "picture-large" %}
  {% if picture.aspect > 2 %}
  <column>
    <figure of="{{ ref(picture) }}" alt="{{ say('labels.alt.shows', words=words) }}" height="{{ size }}" snug="1"/>
    <text>{{ words }}</text>
  </column>
  {% else %}
  <row spacing="section">
    <figure of="{{ ref(picture) }}" alt="{{ say('labels.alt.shows', words=words) }}" size="{{ size }}" snug="1"/>
    <text>{{ words }}</text>
  </row>
  {% endif %}
  {% endfor %}
</grid>
{% endif %}
<list gap="tight">{% for picture, words in found if not picture %}<item><text>{{ words }}</text></item>{% endfor %}</list>
{% endmacro %}
