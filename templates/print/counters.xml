{# Pieces to cut out. It is laid out first without them, to learn how much room they have. #}
{% import "parts.xml" as parts %}
<page use="cut">
  <top>
    {{ parts.title_line(game.title(lang), say("labels.counters.title", size=size)) }}
    <text style="small">
      {{ say("labels.counters.count", needed=game.supply_total, spare=counters.spares if counters else 999) }}
      {{ say("labels.counters." ~ (counters.making if counters else "fold")) }}
    </text>
  </top>
  {% if counters %}
  <row wrap="1" spacing="none" valign="top" alt="{{ say('labels.alt.counters') }}">
    {% for drawing in counters.drawings() %}<figure of="{{ ref(drawing) }}"/>{% endfor %}
  </row>
  {% else %}
  <figure role="space" grow="100%"/>
  {% endif %}
  {{ parts.ruler_foot(say("labels.print-full-size")) }}
</page>
