{# Circles on which to lay a piece and read its size. #}
{% import "parts.xml" as parts %}
<page spacing="gap">
  {{ parts.title_line(say("labels.gauge.title"), "", "board-title") }}
  <text>{{ say("labels.gauge.how") }}</text>
  <row wrap="1" valign="bottom" align="centre" style="note">
    {% for size in sizes %}
    <column centred="1" spacing="hair" valign="bottom" grow="writing">
      {% if size in names %}<text style="accent">{{ say("labels.pieces." ~ names[size]) }}</text>{% endif %}
      <figure of="{{ ref(partial(ring, size, size in names)) }}" alt="{{ say('labels.alt.ring', size=size) }}"/>
      <text style="bold">{{ size }} mm</text>
    </column>
    {% endfor %}
  </row>
  {{ parts.ruler_foot(say("labels.print-full-size")) }}
</page>
