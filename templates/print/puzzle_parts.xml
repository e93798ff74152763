{# What worksheets and cards of puzzles share. #}
{% import "parts.xml" as parts %}

{% macro stars(count, size="1.4em") %}
<row spacing="none" alt="{{ say('labels.alt.stars', n=count) }}">
  {% for n in range(3) %}{{ parts.sign("grade", ["earned" if n < count else ""], size) }}{% endfor %}
</row>
{% endmacro %}

{# What a card's picture cannot show. #}
{% macro asides(sheet, one) %}
{% set side = sheet.side(one.art.puzzle) %}
{% if side or one.asides %}<text>{{ bold(side) }} {% for note in one.asides %}{{ note }} {% endfor %}</text>{% endif %}
{% endmacro %}
